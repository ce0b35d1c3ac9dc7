import { Table2 } from "lucide-react";
import { Link } from "wouter";
import type { Schemas } from "../../api/types";
import { useFormat } from "../../i18n/format";
import { Facts } from "./Facts";
import styles from "./Home.module.css";
import { useTexts } from "./texts";

export function Gallery({ templates }: { templates: Schemas["TemplateInfo"][] }) {
  const t = useTexts();
  const format = useFormat();
  return (
    <ul className={styles.gallery}>
      {templates.map((template) => (
        <li key={template.id}>
          <Link href={`/new?template=${template.id}`} className={styles.tile}>
            <img src={`/pictures/${template.picture}`} alt="" className={styles.picture} />
            <h3>{format.text(template.title)}</h3>
            <p>{format.text(template.aim)}</p>
            <Facts template={template} />
          </Link>
        </li>
      ))}
      <li>
        <Link href="/datasets" className={styles.tile}>
          <span className={styles.picture}>
            <Table2 aria-hidden strokeWidth={1.25} />
          </span>
          <h3>{t("ownData")}</h3>
          <p>{t("ownDataAim")}</p>
        </Link>
      </li>
    </ul>
  );
}
