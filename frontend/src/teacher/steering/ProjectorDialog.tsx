import {
  ChartScatter,
  Columns2,
  Cpu,
  LayoutGrid,
  Projector,
  QrCode,
  RefreshCw,
  SearchX,
  Sparkles,
  Trophy,
  Vote,
} from "lucide-react";
import { useGroupName } from "../../i18n/groups";
import { isRuleOpen } from "../../playground/lens";
import { buttonClass } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Segmented } from "../../ui/Segmented";
import { Select } from "../../ui/Select";
import { type Lesson, useLesson } from "../lesson/context";
import { ConfirmButton } from "../shell/ConfirmButton";
import layout from "../shell/layout.module.css";
import { Secret } from "../shell/Secret";
import styles from "./Steering.module.css";
import { useTexts } from "./texts";

type Screen = NonNullable<Lesson["stage"]["screen"]>;

const COMPUTER = "computer";

const pathOf = (lesson: Lesson) => `/projector/${lesson.id}#${lesson.projector_token}`;

export function ProjectorLink() {
  return (
    <a
      href={pathOf(useLesson().lesson)}
      target="_blank"
      rel="noopener"
      className={buttonClass({ variant: "primary" })}
    >
      <Projector aria-hidden />
      {useTexts()("openProjector")}
    </a>
  );
}

function TreeChoice() {
  const t = useTexts();
  const groupName = useGroupName();
  const { lesson, change } = useLesson();
  const [first = "", second = ""] = lesson.stage.groups ?? [];
  const trees = [
    ...lesson.groups.map((group) => ({ id: group.id, label: groupName(group) })),
    { id: COMPUTER, label: t("theComputer") },
  ];
  const show = (...ids: string[]) =>
    change({ stage: { screen: "trees", groups: [...new Set(ids)].filter(Boolean) } });
  return (
    <div className={styles.pair}>
      <Select
        label={t("firstTree")}
        options={trees}
        value={first}
        onChange={(id) => show(id, second)}
      />
      <Select
        label={t("secondTree")}
        options={[{ id: "", label: t("noTree") }, ...trees.filter(({ id }) => id !== first)]}
        value={second}
        onChange={(id) => show(first, id)}
      />
    </div>
  );
}

export function ProjectorDialog({ onClose }: { onClose: () => void }) {
  const t = useTexts();
  const { lesson, change } = useLesson();
  const { stage, groups, round, script, phase } = lesson;
  const screens = (
    [
      { id: "join", icon: QrCode },
      { id: "labels", icon: Vote, isHidden: !script.vote && phase !== "labelling" },
      { id: "wall", icon: LayoutGrid },
      { id: "trees", icon: Columns2 },
      { id: "reveal", icon: Sparkles, isHidden: !round.revealed },
      { id: "leaderboard", icon: Trophy },
      { id: "mistakes", icon: SearchX, isHidden: !round.turned || script.game !== null },
      { id: "computer", icon: Cpu, isHidden: script.game !== null },
      { id: "plane", icon: ChartScatter, isHidden: !isRuleOpen(lesson) },
    ] as const
  ).filter((screen) => !("isHidden" in screen && screen.isHidden));

  function show(screen: Screen) {
    const busy = groups.find(({ board }) => board.revision > 0) ?? groups[0];
    change({ stage: { screen, groups: screen === "trees" && busy ? [busy.id] : [] } });
    // Their controls are behind this dialog.
    if (screen === "computer" || screen === "plane") onClose();
  }

  return (
    <Dialog title={t("shows")} onClose={onClose} actions={<ProjectorLink />}>
      <Segmented<Screen>
        label={t("shows")}
        look="chips"
        className={styles.screens}
        options={screens.map(({ id, icon }) => ({ id, icon, label: t(id) }))}
        value={stage.screen ?? "join"}
        onChange={show}
      />
      {stage.screen === "trees" && <TreeChoice />}
      <details className={layout.fold}>
        <summary>{t("otherComputer")}</summary>
        <Secret label={t("projectorLink")} value={lesson.address + pathOf(lesson)} />
        <ConfirmButton
          variant="quiet"
          icon={RefreshCw}
          question={t("renewLinkQuestion")}
          consequence={t("renewLinkConsequence")}
          verb={t("renewLink")}
          onConfirm={() => change({ renew_projector: true })}
        >
          {t("renewLink")}
        </ConfirmButton>
      </details>
    </Dialog>
  );
}
