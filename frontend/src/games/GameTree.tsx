import { useMemo } from "react";
import type { Board, Tree } from "../api/types";
import { useFormat } from "../i18n/format";
import { measureTitle, widthOf } from "../tree/measure";
import { isSplit } from "../tree/paths";
import { type Faces, FULL, isBare, type Shape } from "../tree/shapes";
import { TreeView, type TreeViewProps } from "../tree/TreeView";
import styles from "./GameTree.module.css";
import { ThingPicture } from "./ThingPicture";
import { asQuestion, type Drawn, restingAt, type Thing } from "./table";
import { useTexts } from "./texts";

/** These agree with GameTree.module.css. */
const [PICTURE, PILED, NOTE, SMALL_TEXT, PADDING, TAPPABLE] = [52, 38, 17, 13 / 16, 12, 59];
/** A leaf's round corner must not cut its note. */
const CORNER = 8;
const MOST_SHOWN = 12;

type Look = Omit<TreeViewProps, "tree">;

/** A game's tree: pictures on the leaves, and a warning wherever there is work left. */
export function GameTree({ drawn: { tree, table }, ...look }: Look & { drawn: Drawn }) {
  const t = useTexts();
  const format = useFormat();

  const faces = useMemo<Faces>(() => {
    const nameOf = (thing: Thing) => format.text(thing.title);

    function contents(node: Tree, path: string, shape: Shape) {
      const here = restingAt(table, path);
      const count = here.length;
      if (isSplit(node)) {
        const note = count ? t("toSort", { count }) : "";
        return { here, pictured: [], text: asQuestion(node.feature), note };
      }
      const hasPictures = count > 0 && here.every(({ picture }) => picture);
      const names = here.slice(0, 3).map(nameOf).join(", ") + (count > 3 ? ", …" : "");
      const caption = shape === FULL && count === 1 ? names : "";
      return {
        here,
        pictured: hasPictures ? here.slice(0, MOST_SHOWN) : [],
        text: hasPictures ? "" : names || (table.things.length ? "–" : "?"),
        note: count > 1 && !isBare(shape) ? t("together", { count }) : hasPictures ? caption : "",
      };
    }

    return {
      sizeOf(node, path, shape) {
        const { pictured, text, note } = contents(node, path, shape);
        const side = pictured.length > 1 ? PILED : PICTURE;
        const columns = Math.ceil(Math.sqrt(pictured.length));
        const body = text
          ? measureTitle(text, Math.min(shape.wrapAt, 130))
          : { width: columns * side, height: Math.ceil(pictured.length / columns) * side };
        const least = isBare(shape) ? 0 : TAPPABLE;
        return {
          width: Math.max(
            least,
            PADDING + Math.max(body.width + 2, widthOf(note) * SMALL_TEXT + CORNER),
          ),
          height: Math.max(least, PADDING + body.height + (note ? NOTE : 0)),
        };
      },
      draw(node, path, shape) {
        const { here, pictured, text, note } = contents(node, path, shape);
        const isOpen = here.length > (isSplit(node) ? 0 : 1);
        const mayBeJoined = table.things.some(
          (one) => one.path !== path && path.startsWith(one.path),
        );
        const isAlone = here.length > 0 && !mayBeJoined;
        const state = isOpen ? styles.open : isAlone ? styles.alone : styles.empty;
        const unseen = pictured.length && note !== nameOf(here[0] as Thing) ? here.map(nameOf) : [];
        return {
          className: isSplit(node) && !isOpen ? "" : state,
          words: [text, ...unseen, note].join(" "),
          content: (
            <>
              {text && <b className={styles.text}>{text}</b>}
              {!text && (
                <span className={pictured.length > 1 ? styles.pile : styles.one}>
                  {pictured.map(({ id, picture }) => (
                    <ThingPicture key={id} picture={picture as string} />
                  ))}
                </span>
              )}
              {unseen.length > 0 && <span className="unseen">{format.list(unseen)}</span>}
              {note && <span className={styles.note}>{note}</span>}
            </>
          ),
        };
      },
    };
  }, [table, t, format]);

  return <TreeView {...look} tree={tree} faces={faces} />;
}

/** Any board's tree, whether or not it is a game's. */
export function BoardTree(props: Look & { board: Pick<Board, "tree" | "table"> }) {
  const { board, ...look } = props;
  const { tree, table } = board;
  return table ? (
    <GameTree {...look} drawn={{ tree, table }} />
  ) : (
    <TreeView {...look} tree={tree} />
  );
}
