import styles from "./Logo.module.css";
import logo from "./logo.svg";

/** As large as the text around it. */
export function Logo({ markOnly }: { markOnly?: boolean }) {
  return (
    <span className={styles.logo}>
      <img src={logo} alt={markOnly ? "Treeroom" : ""} />
      {!markOnly && "Treeroom"}
    </span>
  );
}
