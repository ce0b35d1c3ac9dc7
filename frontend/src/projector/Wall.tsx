import { CircleCheck } from "lucide-react";
import { memo, type ReactNode } from "react";
import type { Tree } from "../api/types";
import { Progress } from "../games/Figures";
import { BoardTree } from "../games/GameTree";
import { OwnComputerTile } from "../games/projector/OwnComputerTile";
import { useFormat } from "../i18n/format";
import { useGroupName } from "../i18n/groups";
import { BoxMap, mapAxes } from "../plane/BoxMap";
import { useReplay } from "../reveal/replay/useReplay";
import { Badge } from "../ui/Surface";
import { Paged } from "./Paged";
import type { Group, Room } from "./room";
import styles from "./screens.module.css";
import { Tile, Tiles, WALL_SCALE } from "./Tiles";
import { useTexts } from "./texts";

const COMPUTER = "computer";
const Drawing = memo(BoardTree);

export function isPresent(group: Group): boolean {
  return group.pupil_count > 0 || group.board.revision > 0;
}

/** Every group's tree as it grows, or on generated points its boxes. */
export function Wall(room: Room) {
  const { groups, lesson } = room.view;
  return (
    <Paged items={groups.filter(isPresent)} withLegend={!lesson.script.game}>
      {(page) => (
        <Tiles items={page} needs={[13.5, 9.5]}>
          {(group, isRoomy) => (
            <GroupTile key={group.id} {...room} group={group} isRoomy={isRoomy} />
          )}
        </Tiles>
      )}
    </Paged>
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
    <Paged items={items} withLegend={!room.view.lesson.script.game}>
      {(page) => (
        <Tiles items={page} needs={[20, 16]} most={1.4}>
          {(group) =>
            group ? (
              <GroupTile key={group.id} {...room} group={group} isRoomy isPicked />
            ) : owner?.board.table ? (
              <OwnComputerTile key={COMPUTER} api={room.api} group={owner} />
            ) : (
              <ComputerTile key={COMPUTER} {...room} sampleId={sampleId} />
            )
          }
        </Tiles>
      )}
    </Paged>
  );
}

type TileProps = Room & { group: Group; isRoomy: boolean; isPicked?: boolean };

function GroupTile({ group, isRoomy, isPicked, ...room }: TileProps) {
  const { view } = room;
  const t = useTexts();
  const format = useFormat();
  const name = useGroupName()(group);
  const { table, errors } = group.board;
  const sample = isMixed(room) ? view.samples.find(({ id }) => id === group.sample_id) : undefined;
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
      <Picture {...room} tree={group.board.tree} isPicked={isPicked}>
        <Drawing
          board={group.board}
          label={name}
          most={WALL_SCALE}
          hideLegend
          size={isRoomy ? "projector" : "thumbnail"}
        />
      </Picture>
    </Tile>
  );
}

function ComputerTile({ sampleId, ...room }: Room & { sampleId: string | null }) {
  const t = useTexts();
  const { replay } = useReplay(room.api, room.view.lesson, sampleId);
  if (!replay) return null;
  const count = replay.train_cards - replay.greedy.train_correct;
  return (
    <Tile title={t("computer")} note={<Badge tone="training">{t("wrong", { count })}</Badge>}>
      <Picture {...room} tree={replay.greedy.tree} isPicked>
        <Drawing
          board={replay.greedy}
          label={t("computer")}
          size="projector"
          most={WALL_SCALE}
          hideLegend
        />
      </Picture>
    </Tile>
  );
}

function isMixed({ view: { groups } }: Room): boolean {
  return groups.some(({ sample_id }) => sample_id !== groups[0]?.sample_id);
}

type PictureProps = Room & { tree: Tree; isPicked?: boolean; children: ReactNode };

/** On generated points the boxes take the drawing's place; a picked tree shows both. */
function Picture({ tree, isPicked, children: drawing, ...room }: PictureProps) {
  const axes = mapAxes(room.view.lesson);
  if (!axes) return drawing;
  // The projector has the points of all samples together.
  const map = (
    <BoxMap {...axes} tree={tree} cards={room.cards.training} hidePoints={isMixed(room)} />
  );
  if (!isPicked) return map;
  return (
    <div className={styles.mapAndTree}>
      {map}
      {drawing}
    </div>
  );
}
