import { History } from "lucide-react";
import { type ReactNode, useState } from "react";
import { unwrap } from "../../api/client";
import type { Revision } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { useFormat } from "../../i18n/format";
import { TreeView } from "../../tree/TreeView";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Empty, Failure, Loading } from "../../ui/States";
import { usePupil } from "../pupil";
import styles from "./dialogs.module.css";
import { useTexts } from "./texts";
import { useChangeWords } from "./useNews";

const PAGE = 30;

type Props = {
  onClose: () => void;
  /** A game draws its trees itself, and has words for its own commands. */
  draw?: (revision: Revision) => ReactNode;
  deedOf?: (revision: Revision) => string | undefined;
};

/** Every revision of the board. Anyone can bring one back, which is itself a revision. */
export function EarlierTrees({ onClose, draw, deedOf }: Props) {
  const t = useTexts();
  const format = useFormat();
  const changeWords = useChangeWords();
  const { api, group, board, sync, view } = usePupil();
  const [page, setPage] = useState(1);
  const [picked, setPicked] = useState<Revision>();
  const { latest: history, error } = useFetched(`${board.revision} ${page}`, () => {
    const params = { ...group, query: { page, page_size: PAGE } };
    return unwrap(api.GET("/api/v1/groups/{id}/history/", { params }));
  });
  const shown = picked ?? history?.results[0];

  function words(entry: Revision) {
    const deed = deedOf?.(entry);
    return deed ? `${entry.author ?? t("teacher")} ${deed}` : changeWords(entry);
  }

  function restore() {
    if (shown) sync.command({ type: "restore", to: shown.revision });
    onClose();
  }

  const isCurrent = !shown || shown.revision === board.revision;
  const actions = shown && (
    <Button variant="primary" icon={History} isDisabled={isCurrent} onPress={restore}>
      {t("restore")}
    </Button>
  );
  return (
    <Dialog wide title={t("historyTitle")} onClose={onClose} actions={actions}>
      {!history && (error ? <Failure error={error} /> : <Loading />)}
      {history && !shown && <Empty icon={History} title={t("noHistory")} />}
      {history && shown && (
        <div className={styles.besideTree}>
          <div className={styles.revisions}>
            {history.previous && <Button onPress={() => setPage(page - 1)}>{t("newer")}</Button>}
            {history.results.map((entry) => (
              <Button
                key={entry.revision}
                variant="quiet"
                aria-pressed={entry.revision === shown.revision}
                onPress={() => setPicked(entry)}
              >
                <span>{words(entry)}</span>
                <small>
                  {entry.revision === board.revision ? t("now") : format.time(entry.at)}
                  {view.lesson.rules.help_level > 1 &&
                    !entry.table &&
                    ` · ${t("errorCount", { count: entry.errors })}`}
                </small>
              </Button>
            ))}
            {history.next && <Button onPress={() => setPage(page + 1)}>{t("older")}</Button>}
          </div>
          <div className={styles.tree}>{draw?.(shown) ?? <TreeView tree={shown.tree} />}</div>
        </div>
      )}
    </Dialog>
  );
}
