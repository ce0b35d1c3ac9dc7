import type { Schemas } from "../../api/types";
import { useNames } from "../../cards/deck";
import { useFormat } from "../../i18n/format";
import styles from "./results.module.css";
import { useTexts } from "./texts";

/** Beyond this many, a list of the unused features is noise. */
const MOST_UNUSED = 8;

/** Each feature's importance, in the group's tree and in the computer's. */
export function Importance({ results: { own, computer } }: { results: Schemas["Results"] }) {
  const t = useTexts();
  const names = useNames();
  const format = useFormat();
  const shares = [own, computer].map(({ importance }) => new Map(Object.entries(importance)));
  const weight = (name: string) => shares.reduce((sum, of) => sum + (of.get(name) ?? 0), 0);
  const largest = Math.max(...shares.flatMap((of) => [...of.values()])) || 1;
  const all = names.features.map(({ name }) => name);
  const asked = all.filter((name) => shares.some((of) => of.has(name)));
  const unused = all.filter((name) => !asked.includes(name)).map(names.feature);

  const bar = (share: number | undefined) => (
    <td>
      {share === undefined ? (
        <span className={styles.hint}>{t("notAsked")}</span>
      ) : (
        <span className={styles.share}>
          <i style={{ width: `calc((100% - 2.8em) * ${share / largest})` }} />
          {format.percent(share)}
        </span>
      )}
    </td>
  );

  if (asked.length === 0) return <p>{t("nothingAsked")}</p>;
  return (
    <>
      <table className={styles.importance} aria-label={t("importance")}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("ownTree")}</th>
            <th scope="col">{t("computer")}</th>
          </tr>
        </thead>
        <tbody>
          {asked
            .sort((a, b) => weight(b) - weight(a))
            .map((name) => (
              <tr key={name}>
                <th scope="row">{names.feature(name)}</th>
                {bar(shares[0]?.get(name))}
                {bar(shares[1]?.get(name))}
              </tr>
            ))}
        </tbody>
      </table>
      {unused.length > 0 && unused.length <= MOST_UNUSED && (
        <p className={styles.hint}>{t("neverAsked", { features: format.list(unused, "or") })}</p>
      )}
    </>
  );
}
