import { ChartScatter, GalleryHorizontal, NotebookPen } from "lucide-react";
import { memo, Suspense, useEffect, useMemo, useRef, useState } from "react";
import type { Card } from "../../api/types";
import { useNames } from "../../cards/deck";
import { firstDraft, outcomeOf } from "../../sorting/drafts";
import type { Draft, TryingProps } from "../../sorting/props";
import { isSplit } from "../../tree/paths";
import { lazyPart } from "../../ui/lazyPart";
import { type Option, Segmented } from "../../ui/Segmented";
import { Failure, Loading } from "../../ui/States";
import { Panel } from "../../ui/Surface";
import { toast } from "../../ui/Toast";
import { useSteady } from "../../ui/useSteady";
import { usePupil, useTeammates } from "../pupil";
import { Ask, BestQuestion } from "./Ask";
import styles from "./Desk.module.css";
import { NodeHead } from "./NodeHead";
import { Notebook } from "./Notebook";
import { useTexts } from "./texts";
import { tryId, useNotebook } from "./tries";
import type { Hand } from "./useHand";
import { useSplits } from "./useSplits";

const SortingTable = lazyPart(
  async () => (await import("../../sorting/SortingTable")).SortingTable,
);
const Plane = lazyPart(async () => (await import("../../plane/Plane")).Plane);

// The desk is drawn again at every gap of a teammate's drag, and these are its dearest part.
const Choice = memo(Segmented) as typeof Segmented;

type Tool = "table" | "plane" | "compare";

/** A divider that rests this long has been tried, not just passed. */
const RESTED_MS = 600;

type Props = {
  hand: Hand;
  cardId: number | null;
  onCard: (card: Card) => void;
  pointedAt: string | null;
  onPointAt: (path: string | null) => void;
};

/** The node in hand: its cards on the table or the plane, and the notebook of what was tried. */
export function Desk({ hand, cardId, onCard, pointedAt, onPointAt }: Props) {
  const t = useTexts();
  const names = useNames();
  const { view, board, cards, seat, sync } = usePupil();
  const { rules, script, step } = view.lesson;
  const { path, node, draft, isSettled, tryOut } = hand;
  const { key, splits, outcome, tried, ...atNode } = useSplits(hand);
  const { tries, note } = useNotebook(seat.pupil_id, key);
  const countsForPupils = rules.help_level > 1;

  // The table's code travels alongside its first split table, not after it.
  useEffect(() => void SortingTable.preload(), []);

  const teammates = useTeammates((all) => all.filter((pupil) => pupil.path === path));

  useEffect(() => {
    if (!countsForPupils || !draft || !outcome || !isSettled) return;
    const timer = setTimeout(() => note(draft, outcome), RESTED_MS);
    return () => clearTimeout(timer);
  }, [countsForPupils, draft, outcome, isSettled, note]);

  // A group shares out the features, so its notebooks fill from each other.
  useEffect(() => {
    if (!countsForPupils) return;
    const timer = setTimeout(() => {
      for (const { feature, threshold, values, nickname } of teammates) {
        const theirs = feature ? { feature, threshold, values } : null;
        const gap = outcomeOf(splits, theirs);
        if (theirs && gap) note(theirs, gap, nickname);
      }
    }, RESTED_MS);
    return () => clearTimeout(timer);
  }, [countsForPupils, teammates, splits, note]);

  const numbers = cards.features.filter(({ kind }) => kind === "number").map(({ name }) => name);
  const [chosenAxes, setAxes] = useState(script.plane ?? []);
  const [x, y] = new Set([...chosenAxes.filter((name) => numbers.includes(name)), ...numbers]);
  const axes = useMemo(() => (x && y ? ([x, y] as const) : null), [x, y]);

  // A step of the lesson may bring out a tool; the pupil is free to pick another.
  const suggested = script.steps[step]?.opens;
  const [chosen, setChosen] = useState({ tool: suggested ?? script.opens, step });
  if (chosen.step !== step) setChosen({ tool: suggested ?? chosen.tool, step });
  const tool = chosen.tool === "plane" && !axes ? "table" : chosen.tool;
  // The plane turns to the feature of the question in hand.
  if (
    tool === "plane" &&
    axes &&
    draft &&
    numbers.includes(draft.feature) &&
    !axes.includes(draft.feature)
  ) {
    setAxes([draft.feature, axes[1]]);
  }
  const setTool = useSteady((tool: Tool) => setChosen({ tool, step }));
  const tools: Option<Tool>[] = useMemo(
    () =>
      [
        { id: "table" as const, icon: GalleryHorizontal },
        ...(axes ? [{ id: "plane" as const, icon: ChartScatter }] : []),
        { id: "compare" as const, icon: NotebookPen },
      ].map((option) => ({ ...option, label: <span>{t(option.id)}</span> })),
    [axes, t],
  );
  const features = useMemo(
    () => cards.features.map(({ name }) => ({ id: name, label: names.feature(name) })),
    [cards, names],
  );

  const head = useRef<HTMLDivElement>(null);
  const chooseFeature = useSteady((feature: string) => {
    if (!splits || feature === draft?.feature) return;
    const asked = isSplit(node) && node.feature === feature ? node : undefined;
    const last = tries.filter((each) => each.draft.feature === feature && !each.by).pop();
    const next = asked ?? last?.draft ?? firstDraft(splits, feature);
    if (!next) return toast(t("allAlike", { feature: names.feature(feature) }));
    const gap = outcomeOf(splits, next);
    if (!countsForPupils) setTool("table");
    else if (gap) note(next, gap);
    tryOut(next);
    // On a phone the cards lie further down.
    if (matchMedia("(max-width: 640px)").matches)
      head.current?.nextElementSibling?.scrollIntoView();
  });

  const takeUp = useSteady((next: Draft) => {
    tryOut(next);
    if (tool !== "plane" || !numbers.includes(next.feature)) setTool("table");
  });

  const isChecked = draft && outcome && tries.some(({ id }) => id === tryId(draft, outcome));
  const trying: TryingProps = {
    criterion: rules.criterion,
    helpLevel: rules.help_level,
    splits,
    draft,
    tried,
    onDraft: tryOut,
    onSlide: (draft) => sync.announce({ path, ...draft }),
    onChecked: note,
    checked: Boolean(isChecked),
    teammates,
    selectedCard: cardId,
    onCard,
    action: <Ask hand={hand} mustCount={!countsForPupils && !isChecked} />,
  };

  function surface() {
    if (tool === "plane" && axes) {
      const cut = draft && axes.includes(draft.feature) ? draft : null;
      return (
        <Plane
          {...trying}
          draft={cut}
          action={cut && trying.action}
          cards={cards.training}
          testCards={cards.turned}
          axes={axes}
          onAxes={setAxes}
          tree={board.tree}
          path={path}
          onPath={hand.select}
          highlighted={pointedAt}
          onHighlight={onPointAt}
        />
      );
    }
    if (!splits || !atNode.cards)
      return atNode.error ? <Failure error={atNode.error} /> : <Loading />;
    if (tool === "compare")
      return (
        <Notebook
          key={key}
          tries={tries}
          node={splits.node}
          onTakeUp={takeUp}
          action={(draft) => <Ask hand={{ ...hand, draft }} mustCount={false} />}
        />
      );
    const isPure = countsForPupils && splits.node.errors === 0 && atNode.cards.length > 0;
    const hint = isPure ? t("alreadyPure") : undefined;
    return <SortingTable {...trying} cards={atNode.cards} hint={hint} />;
  }

  return (
    <Panel className={styles.desk} aria-label={t("desk")}>
      <div ref={head} className={styles.deskHead}>
        <NodeHead path={path} node={node} isBox={tool === "plane" && script.generator !== null} />
        {rules.help_level >= 4 && <BestQuestion path={path} onFound={takeUp} />}
        <Choice
          label={t("tools")}
          className={styles.tools}
          options={tools}
          value={tool}
          onChange={setTool}
        />
      </div>
      {tool !== "plane" && (
        <Choice
          className={styles.features}
          label={t("features")}
          look="chips"
          isDisabled={!splits?.card_ids.length}
          options={features}
          value={draft?.feature ?? null}
          onChange={chooseFeature}
        />
      )}
      <div className={styles.surface}>
        <Suspense fallback={<Loading />}>{surface()}</Suspense>
      </div>
    </Panel>
  );
}
