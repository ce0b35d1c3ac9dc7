import type { ReactNode } from "react";
import { useSize } from "../ui/useSize";
import styles from "./Tiles.module.css";
import { tiling } from "./tiling";

/** How far a tree in a tile may be enlarged. */
export const WALL_SCALE = 2.2;

type Props<Item> = {
  items: readonly Item[];
  /** The least room that a tile needs, in em. The text shrinks until all have it. */
  needs: readonly [width: number, height: number];
  /** The largest text, in the parent's em. */
  most?: number;
  /** `isRoomy` once the text is at its largest with space to spare; `em` in px. Give each a key. */
  children: (item: Item, isRoomy: boolean, em: number) => ReactNode;
};

/** Shares its parent's box among any number of tiles, so that nothing ever scrolls. */
export function Tiles<Item>({ items, needs: [across, down], most = 1.2, children }: Props<Item>) {
  const room = useSize();
  const em = room.element ? Number.parseFloat(getComputedStyle(room.element).fontSize) : 0;
  const { columns, rows, width } = tiling(items.length, room, across / down);
  return (
    <div ref={room.ref} className={styles.room}>
      {width > 0 && (
        <div
          className={styles.grid}
          style={{
            gridTemplate: `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`,
            fontSize: Math.min(most * em, width / across),
          }}
        >
          {items.map((item) => children(item, width / across > 1.5 * em, em))}
        </div>
      )}
    </div>
  );
}

type TileProps = {
  title: ReactNode;
  /** Beside the title. */
  note?: ReactNode;
  tone?: "right" | "wrong";
  children: ReactNode;
};

export function Tile({ title, note, tone, children }: TileProps) {
  return (
    <section className={styles.tile} data-tone={tone}>
      <div className={styles.head}>
        <h2>{title}</h2>
        {note}
      </div>
      {children}
    </section>
  );
}
