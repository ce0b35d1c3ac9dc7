import { FlaskConical, Network } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { ApiError } from "../../api/client";
import { usePupil } from "../../board/pupil";
import { useGroupName } from "../../i18n/groups";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { Empty, Failure, Loading } from "../../ui/States";
import { Panel } from "../../ui/Surface";
import { isFinished } from "../Figures";
import { GameTree } from "../GameTree";
import { Doubts, RecordSheet } from "../RecordSheet";
import { type Drawn, type Table, unfinished, walk } from "../table";
import styles from "./game.module.css";
import { HandInGame } from "./HandInGame";
import { openQuestion, TrialDesk } from "./TrialDesk";
import { useTexts } from "./texts";
import { type Sheets, type Trial, useSheet } from "./useSheet";

type Props = { sheets: Sheets; onBuild: (path: string) => void };

/** Hands the tree in, and then tests it, or another group's. */
export function Testing({ sheets, onBuild }: Props) {
  const t = useTexts();
  const { board, view } = usePupil();
  const [of, setOf] = useState(view.group.id);
  if (view.submission)
    return <Trials key={of} of={of} onOf={setOf} sheets={sheets} onBuild={onBuild} />;
  // Handing in is for good, so one child's stray tap must not do it to half a tree.
  if (!isFinished(board.table as Table)) {
    const [first] = unfinished(board as Drawn);
    return (
      <Empty icon={FlaskConical} title={t("notYetReady")}>
        <p>{t("notFinished")}</p>
        <Button variant="primary" icon={Network} onPress={() => onBuild(first?.path ?? "")}>
          {t("toTree")}
        </Button>
      </Empty>
    );
  }
  return (
    <Empty icon={FlaskConical} title={t("readyToTest")}>
      <p>{t("handInHint")}</p>
      <HandInGame />
    </Empty>
  );
}

function Trials({ of, onOf, sheets, onBuild }: Props & { of: string; onOf: (id: string) => void }) {
  const t = useTexts();
  const groupName = useGroupName();
  const { sync, board, view } = usePupil();
  const { sheet, error, note } = useSheet(sheets, of);
  const [card, setCard] = useState<number>();
  // The teacher has handed that group's tree back.
  const isGone = of !== view.group.id && error instanceof ApiError && error.isFinal;
  const leave = useEffectEvent(() => onOf(view.group.id));
  useEffect(() => void (isGone && leave()), [isGone]);
  if (!sheet) return error ? <Failure error={error} /> : <Loading />;

  const isOwn = of === view.group.id;
  const untested = sheet.trials.filter((one) => openQuestion(sheet, one, isOwn));
  const trial = sheet.trials.find((one) => one.card === card) ?? untested[0] ?? sheet.trials[0];
  // The card stays on the desk once it has landed, also when a teammate gave the last answer.
  if (trial && trial.card !== card) setCard(trial.card);
  const next = untested.find((one) => one !== trial);
  const owner = sheet.others.find(({ id }) => id === of);
  const treeName = owner ? t("treeOf", { name: groupName(owner) }) : t("ourTree");
  const known = (board.table as Table).things;

  function adopt({ card, answers }: Trial) {
    sync.command({ type: "adopt", card, answers });
    onBuild(walk({ tree: board.tree, table: board.table as Table }, answers).path);
  }

  return (
    <div className={styles.columns} data-testing>
      <Panel className={styles.trial} aria-label={t("testDesk")}>
        {trial ? (
          <TrialDesk
            sheet={sheet}
            trial={trial}
            isOwn={isOwn}
            onNote={(answers) => note(trial.card, answers)}
            onNext={next && (() => setCard(next.card))}
          />
        ) : (
          <p>{t("noTestCards")}</p>
        )}
        <GameTree
          drawn={sheet.own}
          label={treeName}
          size="overview"
          lit={trial && walk(sheet.own, trial.answers).path}
        />
      </Panel>
      <Panel className={styles.desk} aria-label={t("recordSheet")}>
        <div className={styles.bar}>
          <Select
            hideLabel
            label={t("whoseTree")}
            value={of}
            onChange={onOf}
            options={[
              { id: view.group.id, label: t("testOurs") },
              ...sheet.others.map((one) => ({
                id: one.id,
                label: t("testTheirs", { name: groupName(one) }),
              })),
            ]}
          />
        </div>
        {isOwn && view.submission?.board_revision !== board.revision && <p>{t("frozen")}</p>}
        <RecordSheet
          sheet={sheet}
          current={trial?.card}
          withComputer={isOwn}
          isFaceDown={(one) => !one.label && one !== trial && !Object.keys(one.answers).length}
          onPick={setCard}
          onAdopt={isOwn ? adopt : undefined}
          isKnown={({ label }) => known.some((thing) => thing.label === label)}
        />
        <Doubts sheet={sheet} />
      </Panel>
    </div>
  );
}
