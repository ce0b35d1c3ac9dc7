import { Bot, FlaskConical, Lightbulb, Network, Sparkles, Table2, Trophy } from "lucide-react";
import { useEffect, useState } from "react";
import { usePupil } from "../../board/pupil";
import { Step } from "../../board/workspace/Step";
import { useHand } from "../../board/workspace/useHand";
import { useNews } from "../../board/workspace/useNews";
import { LeaderboardTable } from "../../reveal/LeaderboardTable";
import { Reflection } from "../../reveal/Reflection";
import { slot } from "../../sync/storage";
import { Segmented } from "../../ui/Segmented";
import { Panel } from "../../ui/Surface";
import { PhotoApi } from "../ThingPicture";
import { Building } from "./Building";
import { Filling } from "./Filling";
import styles from "./GameFrame.module.css";
import { Guessing } from "./Guessing";
import { Planning } from "./Planning";
import { Testing } from "./Testing";
import { useTexts } from "./texts";
import { useSheets } from "./useSheet";

const ICONS = {
  build: Network,
  play: Sparkles,
  table: Table2,
  computer: Bot,
  test: FlaskConical,
  results: Trophy,
  reflect: Lightbulb,
};
type Tab = keyof typeof ICONS;

/** Either game on a pupil's tablet. */
export function Game() {
  const t = useTexts();
  const { api, seat, view } = usePupil();
  const { script, revision } = view.lesson;
  const isGuessing = script.game === "guessing";
  const tabs: Tab[] = [
    ...(isGuessing ? (["play", "table", "computer"] as const) : []),
    ...(isGuessing ? [] : (["build", "table", "computer", "test"] as const)),
    ...(view.leaderboard ? (["results"] as const) : []),
    "reflect",
  ];
  const [lastTab] = useState(() => slot<Tab>("tab", `game.${seat.pupil_id}`));
  const [picked, setTab] = useState(lastTab.read);
  useEffect(() => lastTab.write(picked), [lastTab, picked]);
  const tab = picked && tabs.includes(picked) ? picked : (tabs[0] as Tab);
  const sheets = useSheets();
  const hand = useHand();
  useNews(hand.path);

  function build(path: string) {
    hand.select(path);
    setTab("build");
  }

  const screens = {
    build: <Building hand={hand} onDone={() => setTab("table")} />,
    play: null,
    table: <Filling />,
    computer: <Planning onFill={() => setTab("table")} />,
    test: <Testing sheets={sheets} onBuild={build} />,
    results: view.leaderboard && (
      <Panel className={styles.page}>
        <LeaderboardTable leaderboard={view.leaderboard} ownGroup={view.group.id} />
        <p>{t(isGuessing ? "guessingResults" : "howRanked")}</p>
      </Panel>
    ),
    reflect: (
      <div className={styles.page}>
        <Reflection
          api={api}
          pupilId={seat.pupil_id}
          prompts={script.reflection}
          revision={revision}
        />
      </div>
    ),
  };

  return (
    <PhotoApi value={api}>
      <div className={styles.game}>
        <div className={styles.top}>
          <Step />
          <Segmented
            label={t("show")}
            className={styles.tabs}
            value={tab}
            onChange={setTab}
            options={tabs.map((id) => ({ id, label: t(id), icon: ICONS[id] }))}
          />
        </div>
        {/* A round of guessing waits while the pupil looks at another tab. */}
        {isGuessing && <Guessing isShown={tab === "play"} />}
        {screens[tab]}
      </div>
    </PhotoApi>
  );
}
