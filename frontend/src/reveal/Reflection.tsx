import { useEffect, useSyncExternalStore } from "react";
import { type Api, unwrap } from "../api/client";
import type { Schemas } from "../api/types";
import { useFetched } from "../api/useFetched";
import { useFormat } from "../i18n/format";
import { slot } from "../sync/storage";
import { TextField } from "../ui/Field";
import { Failure, Loading } from "../ui/States";
import { Panel } from "../ui/Surface";
import styles from "./reflection/Reflection.module.css";
import { Saver } from "./reflection/saver";
import { useTexts } from "./reflection/texts";

const MAX_ANSWER = 1000;
const NEARLY_FULL = 200;

/** A saver outlives the screen, so that it goes on trying while the pupil looks elsewhere. */
const savers = new WeakMap<Api, Saver>();

function saverFor(api: Api, pupilId: string): Saver {
  const saver =
    savers.get(api) ??
    new Saver(
      (prompt_id, body) =>
        unwrap(
          api.PUT("/api/v1/me/reflections/{prompt_id}/", { params: { path: { prompt_id } }, body }),
        ),
      slot("device", `reflections.${pupilId}`),
    );
  savers.set(api, saver);
  return saver;
}

type Props = {
  api: Api;
  pupilId: string;
  prompts: readonly Schemas["Prompt"][];
  /** The lesson's, which rises when the teacher removes an answer. */
  revision: number;
};

/** The lesson's reflection questions, with answers that save themselves. */
export function Reflection({ api, pupilId, prompts, revision }: Props) {
  const t = useTexts();
  const format = useFormat();
  const saver = saverFor(api, pupilId);
  const { stored, drafts, trouble } = useSyncExternalStore(saver.subscribe, () => saver.state);
  const { latest, error } = useFetched(`${revision}`, () =>
    unwrap(api.GET("/api/v1/me/reflections/")),
  );
  useEffect(() => latest && saver.learn(latest.results), [saver, latest]);

  // An empty field must not hide, and then replace, an answer that has yet to load.
  const isKnown = latest || Object.keys({ ...stored, ...drafts }).length > 0;
  if (!isKnown) return error ? <Failure error={error} /> : <Loading />;

  return (
    <div className={styles.reflection}>
      <p>{t("hint")}</p>
      {prompts.map(({ id, text: question }) => {
        const text = (drafts[id] ?? stored[id])?.text ?? "";
        const left = MAX_ANSWER - text.length;
        return (
          <Panel key={id}>
            <TextField
              label={format.text(question)}
              rows={3}
              maxLength={MAX_ANSWER}
              value={text}
              onChange={(typed) => saver.type(id, typed)}
              description={
                <span className={styles.status}>
                  <span>{drafts[id] ? t(trouble ?? "saving") : text && t("saved")}</span>
                  {left <= NEARLY_FULL && <span>{t("left", { count: left })}</span>}
                </span>
              }
            />
          </Panel>
        );
      })}
    </div>
  );
}
