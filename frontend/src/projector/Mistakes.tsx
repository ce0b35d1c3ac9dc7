import { unwrap } from "../api/client";
import { useFetched } from "../api/useFetched";
import { LabelMark, LabelTag } from "../cards/Label";
import { useFormat } from "../i18n/format";
import { byLabel, type Confusion, FEW_LABELS } from "../reveal/confusion";
import { keyOf, linesOf } from "../reveal/lines";
import { useLineName } from "../reveal/useLineName";
import { Loading } from "../ui/States";
import { useSize } from "../ui/useSize";
import styles from "./Mistakes.module.css";
import { Paged } from "./Paged";
import type { Room } from "./room";
import screens from "./screens.module.css";
import { Tile, Tiles } from "./Tiles";
import { useTexts } from "./texts";

const MOST_ROWS = 26;

type Named = Confusion & { key: string; name: string; sample: string };

/** Which mistakes each tree made, in the order of the leaderboard. */
export function Mistakes({ api, view }: Room) {
  const t = useTexts();
  const { id, revision } = view.lesson;
  const { latest } = useFetched(`${revision}`, () =>
    unwrap(api.GET("/api/v1/lessons/{id}/confusions/", { params: { path: { id } } })),
  );
  const lines = linesOf(view.leaderboard);
  const nameOf = useLineName(lines, view.samples);
  if (!latest) return <Loading />;
  const trees = lines.flatMap((line) => {
    const found = latest.trees.find((one) => keyOf(one) === line.key);
    return found ? { ...found, ...nameOf(line), key: line.key } : [];
  });
  const areFew = trees.every(({ labels }) => labels.length <= FEW_LABELS);
  return (
    <div className={screens.titled}>
      <div className={screens.title}>
        <h2>{t(areFew ? "whichMistakes" : "recognised")}</h2>
      </div>
      <Paged items={trees} withLegend={areFew}>
        {(page) => (areFew ? <Matrices trees={page} /> : <Shares trees={page} />)}
      </Paged>
    </div>
  );
}

function Matrices({ trees }: { trees: Named[] }) {
  const t = useTexts();
  const format = useFormat();
  const size = Math.max(...trees.map(({ labels }) => labels.length));
  const largest = Math.max(...trees.flatMap(({ confusion }) => confusion.flat()));
  const cellWidth = 1.2 + 0.7 * Math.max(2, format.number(largest).length);
  return (
    <Tiles items={trees} needs={[7.4 + cellWidth * size, 4.2 + 1.7 * size]} most={1.6}>
      {({ key, name, sample, labels, confusion }) => (
        <Tile
          key={key}
          title={
            <>
              {name} <small>{sample}</small>
            </>
          }
        >
          <table className={styles.matrix} aria-label={name}>
            <thead>
              <tr>
                <td>{t("treeSays")}</td>
                {labels.map((said) => (
                  <th key={said} scope="col">
                    <Mark label={said} />
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {labels.map((label, row) => (
                <tr key={label}>
                  <th scope="row">
                    {t("cardIs")} <Mark label={label} />
                  </th>
                  {labels.map((said, column) => {
                    const count = confusion[row]?.[column] ?? 0;
                    const tone = said === label ? styles.right : styles.wrong;
                    return (
                      <td key={said} className={count ? tone : undefined}>
                        {format.number(count)}
                      </td>
                    );
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </Tile>
      )}
    </Tiles>
  );
}

function Mark({ label }: { label: string }) {
  return (
    <>
      <LabelMark label={label} />
      <LabelTag label={label} className="unseen" />
    </>
  );
}

/** Of many labels: the share of each that a tree gets right, so that the overlooked stand out. */
function Shares({ trees }: { trees: Named[] }) {
  const t = useTexts();
  const format = useFormat();
  const room = useSize();
  const results = trees.map(byLabel);
  const rows = results[0]?.slice(0, MOST_ROWS) ?? [];
  const fontSize = Math.min(
    room.height / (1.35 * (Math.max(rows.length, 12) + 1.5)),
    room.width / (23 + 5.9 * trees.length),
  );
  return (
    <div ref={room.ref} className={styles.shares} style={{ fontSize }}>
      <table aria-label={t("recognised")}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("cards")}</th>
            {trees.map(({ key, name }) => (
              <th key={key} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ label, total }) => (
            <tr key={label}>
              <th scope="row">
                <LabelTag label={label} />
              </th>
              <td>{format.number(total)}</td>
              {trees.map(({ key }, at) => {
                const share = (results[at]?.find((one) => one.label === label)?.right ?? 0) / total;
                return (
                  <td
                    key={key}
                    className={share ? styles.share : styles.wrong}
                    style={{ backgroundSize: `${100 * share}% 100%` }}
                  >
                    {format.percent(share)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
