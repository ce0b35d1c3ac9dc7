import { CircleCheck } from "lucide-react";
import { memo } from "react";
import { Progress } from "../games/Figures";
import { BoardTree } from "../games/GameTree";
import { OwnComputerTile } from "../games/projector/OwnComputerTile";
import { useFormat } from "../i18n/format";
import { useGroupName } from "../i18n/groups";
import { useReplay } from "../reveal/replay/useReplay";
import { Badge } from "../ui/Surface";
import type { Group, Room } from "./room";
import styles from "./screens.module.css";
import { Tile, Tiles, WALL_SCALE } from "./Tiles";
import { useTexts } from "./texts";

const COMPUTER = "computer";
const Drawing = memo(BoardTree);

export function isPresent(group: Group): boolean {
  return group.pupil_count > 0 || group.board.revision > 0;
}

/** Every group's tree as it grows. */
export function Wall(room: Room) {
  return (
    <Tiles items={room.view.groups.filter(isPresent)} needs={[12.5, 9]}>
      {(group, isRoomy) => <GroupTile key={group.id} {...room} group={group} isRoomy={isRoomy} />}
    </Tiles>
  );
}

/** The one or two trees that the teacher has picked. */
export function Trees(room: Room) {
  const { groups, stage } = room.view;
  const picked = groups.filter(({ id }) => stage.groups?.includes(id));
  const sampleId = picked[0]?.sample_id ?? null;
  const owner = picked[0] ?? groups.find(isPresent) ?? groups[0];
  const items = stage.groups?.includes(COMPUTER) ? [...picked, null] : picked;
  return (
    <Tiles items={items} needs={[20, 16]} most={1.4}>
      {(group) =>
        group ? (
          <GroupTile key={group.id} {...room} group={group} isRoomy />
        ) : owner?.board.table ? (
          <OwnComputerTile key={COMPUTER} api={room.api} group={owner} />
        ) : (
          <ComputerTile key={COMPUTER} {...room} sampleId={sampleId} />
        )
      }
    </Tiles>
  );
}

function GroupTile({ view, group, isRoomy }: Room & { group: Group; isRoomy: boolean }) {
  const t = useTexts();
  const format = useFormat();
  const name = useGroupName()(group);
  const { table, errors } = group.board;
  const isMixed = view.groups.some(({ sample_id }) => sample_id !== group.sample_id);
  const sample = isMixed ? view.samples.find(({ id }) => id === group.sample_id) : undefined;
  return (
    <Tile
      title={
        <>
          {name} {sample && <small>{format.text(sample.title)}</small>}
        </>
      }
      note={
        <>
          {group.handed_in && !group.changed_since && (
            <CircleCheck role="img" aria-label={t("handedIn")} className={styles.handedIn} />
          )}
          {table ? (
            <Progress table={table} />
          ) : (
            <Badge tone="training" className={styles.errors}>
              {t("wrong", { count: errors })}
            </Badge>
          )}
        </>
      }
    >
      <Drawing
        board={group.board}
        label={name}
        most={WALL_SCALE}
        size={isRoomy ? "projector" : "thumbnail"}
      />
    </Tile>
  );
}

function ComputerTile({ api, view, sampleId }: Room & { sampleId: string | null }) {
  const t = useTexts();
  const { replay } = useReplay(api, view.lesson, sampleId);
  if (!replay) return null;
  const count = replay.train_cards - replay.greedy.train_correct;
  return (
    <Tile title={t("computer")} note={<Badge tone="training">{t("wrong", { count })}</Badge>}>
      <Drawing board={replay.greedy} label={t("computer")} size="projector" />
    </Tile>
  );
}
