import { Clock, Users } from "lucide-react";
import type { Schemas } from "../../api/types";
import { Badge } from "../../ui/Surface";
import styles from "./Home.module.css";
import { useTexts } from "./texts";

/** Whom a ready lesson is for, and how long it takes. */
export function Facts({ template }: { template: Schemas["TemplateInfo"] }) {
  const t = useTexts();
  const [from = 0, to = from] = template.ages;
  return (
    <span className={styles.facts}>
      <Badge icon={Users}>{t("ages", { from, to })}</Badge>
      <Badge icon={Clock}>{t("minutes", { minutes: template.minutes })}</Badge>
    </span>
  );
}
