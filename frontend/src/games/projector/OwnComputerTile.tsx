import { type Api, unwrap } from "../../api/client";
import { useFetched } from "../../api/useFetched";
import { useGroupName } from "../../i18n/groups";
import type { Group } from "../../projector/room";
import { Tile } from "../../projector/Tiles";
import { Progress } from "../Figures";
import { GameTree } from "../GameTree";
import { useTexts } from "./texts";

/** In a game the computer has no table but a group's. */
export function OwnComputerTile({ api, group }: { api: Api; group: Group }) {
  const t = useTexts();
  const title = t("computerOf", { name: useGroupName()(group) });
  const { id, board } = group;
  const { latest } = useFetched(`${id} ${board.revision} ${board.lesson_revision}`, () =>
    unwrap(api.GET("/api/v1/groups/{id}/own-computer/", { params: { path: { id } } })),
  );
  if (!latest) return null;
  return (
    <Tile title={title} note={<Progress table={latest.table} />}>
      <GameTree drawn={latest} label={title} size="projector" />
    </Tile>
  );
}
