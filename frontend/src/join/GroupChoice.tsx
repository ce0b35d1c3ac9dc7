import { ArrowLeft } from "lucide-react";
import type { Doorway } from "../api/types";
import { useFormat } from "../i18n/format";
import { useGroupName } from "../i18n/groups";
import { Button } from "../ui/Button";
import { Badge } from "../ui/Surface";
import { Title } from "../ui/Title";
import styles from "./join.module.css";
import { useTexts } from "./texts";

type Props = { doorway: Doorway; onGroup: (id: string) => void; onBack: () => void };

export function GroupChoice({ doorway, onGroup, onBack }: Props) {
  const t = useTexts();
  const format = useFormat();
  const groupName = useGroupName();
  return (
    <div className={styles.choice}>
      <p className={styles.lesson}>{format.text(doorway.title)}</p>
      <Title>{t("whichGroup")}</Title>
      <div className={styles.groups}>
        {/* A full group stays open: its own pupils may be coming back. */}
        {doorway.groups.map((group) => (
          <Button key={group.id} className={styles.group} onPress={() => onGroup(group.id)}>
            <span className={styles.number} aria-hidden>
              {group.number}
            </span>
            <b>
              {groupName(group)} {group.full && <Badge tone="warn">{t("full")}</Badge>}
            </b>
            <small>{group.nicknames.join(", ") || t("nobody")}</small>
          </Button>
        ))}
      </div>
      <Button variant="quiet" icon={ArrowLeft} onPress={onBack}>
        {t("back")}
      </Button>
    </div>
  );
}
