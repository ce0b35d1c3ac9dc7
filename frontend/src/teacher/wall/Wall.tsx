import { Sprout } from "lucide-react";
import { memo, useState } from "react";
import { Progress } from "../../games/Figures";
import { BoardTree } from "../../games/GameTree";
import { useGroupName } from "../../i18n/groups";
import { isSplit } from "../../tree/paths";
import { classes } from "../../ui/classes";
import { type Group, useLesson } from "../lesson/context";
import { useSampleName } from "../samples/names";
import { SamplesButton } from "../samples/SamplesButton";
import layout from "../shell/layout.module.css";
import { GroupDialog } from "./GroupDialog";
import { Badges, PupilNames } from "./Status";
import type { Stuck } from "./stuck";
import { useTexts } from "./texts";
import styles from "./Wall.module.css";

/** One group's edit redraws one tree. */
const Thumbnail = memo(BoardTree);

function Tile({ group, stuckFor, onOpen }: { group: Group; stuckFor: number; onOpen: () => void }) {
  const t = useTexts();
  const sampleName = useSampleName();
  const name = useGroupName()(group);
  const { samples } = useLesson().lesson;
  const { tree, errors, cards, table } = group.board;
  const isUnused = group.pupils.length === 0 && group.board.revision === 0;
  const sample = samples.length > 1 && samples.find(({ id }) => id === group.sample_id);
  return (
    <li
      className={classes(
        styles.tile,
        isUnused && styles.unused,
        stuckFor > 0 && styles.stuck,
        group.needs_help && styles.calling,
      )}
    >
      <div className={styles.head}>
        <h2>
          <button type="button" aria-haspopup="dialog" onClick={onOpen}>
            {name}
          </button>
        </h2>
        {!isUnused && (
          <span className={layout.hint}>
            {table ? <Progress table={table} /> : t("wrong", { errors, cards })}
          </span>
        )}
      </div>
      {sample && <p className={styles.sample}>{sampleName(sample)}</p>}
      <div className={styles.thumbnail}>
        {isSplit(tree) || (group.handed_in && !isUnused) ? (
          <Thumbnail board={group.board} size="thumbnail" label={t("treeOf", { name })} />
        ) : (
          <span className={styles.seedling}>
            <Sprout aria-hidden />
            {!isUnused && t("notStarted")}
          </span>
        )}
      </div>
      {!isUnused && <Badges group={group} stuckFor={stuckFor} />}
      <PupilNames group={group} />
    </li>
  );
}

function Summary() {
  const t = useTexts();
  const { lesson, online, status } = useLesson();
  const pupils = lesson.groups.flatMap((group) => group.pupils);
  const groups = lesson.groups.filter((group) => group.pupils.length > 0);
  if (pupils.length === 0) return t("waiting");
  const here = pupils.filter(({ id }) => online.has(id)).length;
  const done = groups.filter((group) => group.handed_in).length;
  return [
    lesson.round.number > 1 && t("round", { number: lesson.round.number }),
    status === "live" && t("connected", { online: here, pupils: pupils.length }),
    t("handedInCount", { done, groups: groups.length }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Every group's tree as it grows. Tiles keep their places, so that a finger finds them. */
export function Wall({ stuck }: { stuck: Stuck }) {
  const { lesson } = useLesson();
  const [openId, open] = useState<string | null>(null);
  const opened = lesson.groups.find(({ id }) => id === openId);
  return (
    <div className={layout.tight}>
      <div className={layout.spread}>
        <p className={classes(layout.hint, layout.grow)}>
          <Summary />
        </p>
        {!lesson.script.game && <SamplesButton />}
      </div>
      <ul className={styles.wall}>
        {lesson.groups.map((group) => (
          <Tile
            key={group.id}
            group={group}
            stuckFor={stuck(group)}
            onOpen={() => open(group.id)}
          />
        ))}
      </ul>
      {opened && <GroupDialog group={opened} stuckFor={stuck(opened)} onClose={() => open(null)} />}
    </div>
  );
}
