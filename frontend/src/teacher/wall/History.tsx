import { useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight, Pause, Play, Undo2 } from "lucide-react";
import { useEffect, useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import type { Schemas } from "../../api/types";
import { Progress } from "../../games/Figures";
import { BoardTree } from "../../games/GameTree";
import { useDeed } from "../../games/useDeed";
import { useFormat } from "../../i18n/format";
import { Button } from "../../ui/Button";
import { Empty } from "../../ui/States";
import { toast } from "../../ui/Toast";
import type { Group } from "../lesson/context";
import { useLessonAction } from "../lesson/queries";
import { Loaded } from "../shell/Loaded";
import layout from "../shell/layout.module.css";
import { about } from "../shell/lists";
import { everyPage } from "../shell/queries";
import { useTexts } from "./texts";
import styles from "./Wall.module.css";

type Props = { group: Group; onRestored: () => void };

const FRAME_MS = 1200;
const DEEDS = ["split", "merge", "label", "undo", "redo", "restore"] as const;

function Film({ group, frames, onRestored }: Props & { frames: Schemas["Revision"][] }) {
  const t = useTexts();
  const format = useFormat();
  const gameDeed = useDeed();
  const last = frames.length - 1;
  const [at, setAt] = useState(last);
  const [wantsPlay, setWantsPlay] = useState(false);
  const isPlaying = wantsPlay && at < last;
  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => setAt(at + 1), FRAME_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, at]);
  const restore = useLessonAction(
    (to: number) => {
      const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
      const request = { ...about(group.id), body: { type: "restore" as const, id, to } };
      return unwrap(teacherApi.POST("/api/v1/groups/{id}/restore/", request));
    },
    {
      onSuccess() {
        toast(t("broughtBack"), "good");
        onRestored();
      },
    },
  );

  function go(frame: number, play = false) {
    setAt(frame);
    setWantsPlay(play);
  }

  const frame = frames[at];
  if (!frame) return <Empty title={t("noHistory")} />;
  const deed = gameDeed(frame) ?? t(DEEDS.find((type) => type === frame.type) ?? "other");
  return (
    <div className={layout.tight}>
      <div className={styles.large}>
        <BoardTree board={frame} marked={[frame.path]} />
      </div>
      <div className={layout.row}>
        <Button
          icon={isPlaying ? Pause : Play}
          aria-label={t(isPlaying ? "stop" : "play")}
          onPress={() => go(at === last ? 0 : at, !isPlaying)}
        />
        <Button
          icon={ChevronLeft}
          aria-label={t("earlier")}
          onPress={() => go(Math.max(0, at - 1))}
        />
        <input
          type="range"
          className={styles.slider}
          aria-label={t("revision")}
          aria-valuetext={t("position", { at: at + 1, of: frames.length })}
          max={last}
          value={at}
          onChange={({ target }) => go(target.valueAsNumber)}
        />
        <Button
          icon={ChevronRight}
          aria-label={t("later")}
          onPress={() => go(Math.min(last, at + 1))}
        />
      </div>
      <div className={layout.spread}>
        <p role="status">
          <b>{frame.author ?? t("someone")}</b> {deed}
          <br />
          <span className={layout.hint}>
            {t("position", { at: at + 1, of: frames.length })} · {format.time(frame.at)} ·{" "}
            {frame.table ? (
              <Progress table={frame.table} />
            ) : (
              t("wrong", { errors: frame.errors, cards: group.board.cards })
            )}
          </span>
        </p>
        <Button
          icon={Undo2}
          isDisabled={frame.revision === group.board.revision}
          isPending={restore.isPending}
          onPress={() => restore.mutate(frame.revision)}
        >
          {t("bringBack")}
        </Button>
      </div>
    </div>
  );
}

/** The board's changes up to the moment of opening: a film does not grow while it is watched. */
export function History(props: Props) {
  const { id } = props.group;
  const query = useQuery({
    queryKey: ["history", id],
    async queryFn() {
      const newestFirst = await everyPage((page) => {
        const params = { path: { id }, query: { page, page_size: 1000 } };
        return unwrap(teacherApi.GET("/api/v1/groups/{id}/history/", { params }));
      });
      return newestFirst.reverse();
    },
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  return <Loaded query={query}>{(frames) => <Film {...props} frames={frames} />}</Loaded>;
}
