import { Bot, Dices, Pencil } from "lucide-react";
import { useEffect, useState } from "react";
import { unwrap } from "../api/client";
import { useFetched } from "../api/useFetched";
import { useRefusal } from "../i18n/refusals";
import { Button } from "../ui/Button";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Logo } from "../ui/Logo";
import { Segmented } from "../ui/Segmented";
import { Failure, Loading } from "../ui/States";
import { Notice } from "../ui/Surface";
import { api, type Practice } from "./api";
import type { Study } from "./Bench";
import { ComputerMode } from "./ComputerMode";
import { AmountControls, USUAL_AMOUNTS } from "./controls";
import { FIRST_LENS, type Lens, MAX_DEPTH } from "./lens";
import { OwnMode } from "./OwnMode";
import styles from "./Playground.module.css";
import type { Sketch } from "./sketch";
import { useTexts } from "./texts";

type Choice = Omit<Practice, "criterion">;

const PLANES = ["go-outside", "apple-lemon", "pass-test"] as const;
// Random points show overfitting only most of the time; the first sight should.
const FIRST_SEED = 65;

/** The three planes, to explore without a lesson. Nothing outlives the page. */
export function Playground() {
  const t = useTexts();
  const refusal = useRefusal();
  const [choice, setChoice] = useState<Choice>({
    plane: "go-outside",
    seed: FIRST_SEED,
    ...USUAL_AMOUNTS,
  });
  const [mode, setMode] = useState<"computer" | "own">("computer");
  const [looks, setLooks] = useState(FIRST_LENS);
  // Each mode has its own depth, so that the computer's neither bars nor hides a pupil's cuts.
  const [depths, setDepths] = useState({ computer: 3, own: MAX_DEPTH });
  const lens = { ...looks, depth: depths[mode] };
  const [histories, setHistories] = useState<Record<string, readonly Sketch[]>>({});
  const choose = (change: Partial<Choice>) => setChoice({ ...choice, ...change });

  function onLens({ depth, ...change }: Partial<Lens>) {
    setLooks({ ...looks, ...change });
    if (depth) setDepths({ ...depths, [mode]: depth });
  }

  const query = { ...choice, criterion: lens.criterion };
  const { latest, error } = useFetched(JSON.stringify(query), async () => ({
    data: query,
    study: (await unwrap(api.GET("/api/v1/playground/", { params: { query } }))) as Study,
  }));

  useEffect(() => {
    document.title = `${t("playground")} · Treeroom`;
  }, [t]);

  function bench() {
    if (!latest) return error ? <Failure error={error} /> : <Loading />;
    const { data, study } = latest;
    if (mode === "computer") return <ComputerMode study={study} lens={lens} onLens={onLens} />;
    return (
      <OwnMode
        key={data.plane}
        data={data}
        study={study}
        lens={lens}
        onLens={onLens}
        history={histories[data.plane] ?? []}
        onHistory={(history) => setHistories({ ...histories, [data.plane]: history })}
      />
    );
  }

  return (
    <div className={styles.page}>
      <header className={styles.header}>
        <a href="/" aria-label={t("home")}>
          <Logo markOnly />
        </a>
        <h1>{t("playground")}</h1>
        <Segmented
          label={t("mode")}
          className={styles.mode}
          options={[
            { id: "computer", label: t("computerMode"), icon: Bot },
            { id: "own", label: t("ownMode"), icon: Pencil },
          ]}
          value={mode}
          onChange={setMode}
        />
        <LanguageSwitch />
      </header>
      <main className={styles.main}>
        <div className={styles.data}>
          <Segmented
            label={t("data")}
            look="chips"
            className={styles.planes}
            options={PLANES.map((id) => ({ id, label: t(id) }))}
            value={choice.plane}
            onChange={(plane) => choose({ plane })}
          />
          <div className={styles.amounts}>
            <AmountControls value={choice} onChange={choose} />
            <Button icon={Dices} onPress={() => choose({ seed: Math.floor(Math.random() * 1e9) })}>
              {t("newData")}
            </Button>
          </div>
        </div>
        {latest && error != null && <Notice tone="bad">{refusal(error)}</Notice>}
        {bench()}
      </main>
    </div>
  );
}
