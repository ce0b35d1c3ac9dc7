import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import layout from "../teacher/shell/layout.module.css";
import { Title } from "../ui/Title";
import styles from "./datasets.module.css";
import { useTexts } from "./texts";

/** The top of every page below the list, with the way back. */
export function Heading({ title, children }: { title: string; children?: ReactNode }) {
  const t = useTexts();
  return (
    <header>
      <Link to="/" className={styles.back}>
        <ArrowLeft aria-hidden />
        {t("datasets")}
      </Link>
      <div className={layout.spread}>
        <Title className={styles.title}>{title}</Title>
        {children}
      </div>
    </header>
  );
}
