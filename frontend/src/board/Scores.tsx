import { useFormat } from "../i18n/format";
import { useGroupName } from "../i18n/groups";
import { classes } from "../ui/classes";
import { usePupil } from "./pupil";
import styles from "./screens.module.css";
import { useTexts } from "./texts";

/** The class's test scores, where the pupils may see them. */
export function Scores() {
  const t = useTexts();
  const format = useFormat();
  const groupName = useGroupName();
  const { leaderboard, group } = usePupil().view;
  if (!leaderboard) return null;
  const shown = leaderboard.entries.filter(
    (entry) => entry.kind === "group" || entry.sample_id === group.sample.id,
  );
  return (
    <table className={styles.scores}>
      <thead>
        <tr>
          <th>{t("rank")}</th>
          <th>{t("tree")}</th>
          <th>{t("testCardsRight")}</th>
        </tr>
      </thead>
      <tbody>
        {shown.map(({ kind, name, group_id, rank, test_correct }) => (
          <tr key={group_id ?? kind} className={classes(group_id === group.id && styles.ours)}>
            <td>{rank ? format.number(rank) : "–"}</td>
            <td>{kind === "group" ? groupName({ name }) : t(kind)}</td>
            <td>
              {test_correct === null
                ? "–"
                : t("outOf", { part: test_correct, whole: leaderboard.scored_cards })}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
