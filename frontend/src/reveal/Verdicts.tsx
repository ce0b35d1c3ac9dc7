import { useFormat } from "../i18n/format";
import { linesOf, narrowGap, sampleGap } from "./lines";
import { useTexts } from "./texts";
import type { Leaderboard } from "./types";
import { useLineName } from "./useLineName";

type Props = { leaderboard: Leaderboard; className?: string };

/** One sentence on how the class did against the computer, unless the samples decided. */
export function WhoBeatTheComputer({ leaderboard }: Props) {
  const t = useTexts();
  const format = useFormat();
  const lines = linesOf(leaderboard);
  const nameOf = useLineName(lines);
  const gap = sampleGap(lines);
  if (gap) {
    const [high, low] = [gap.best.test_correct ?? 0, gap.worst.test_correct ?? 0];
    return t("samplesDecide", { low, high, total: leaderboard.scored_cards });
  }
  const ahead = lines.filter((line) => line.versus === "ahead").map((line) => nameOf(line).name);
  const level = lines.filter((line) => line.versus === "level").length;
  if (ahead.length > 3) return t("beatenByMany", { count: ahead.length });
  if (ahead.length) return t("beaten", { count: ahead.length, names: format.list(ahead) });
  return level ? t("level", { count: level }) : t("unbeaten");
}

/** Says so when luck could have made the order. */
export function NarrowGap({ leaderboard, className }: Props) {
  const t = useTexts();
  const format = useFormat();
  const gap = narrowGap(linesOf(leaderboard));
  if (!gap) return null;
  const [low, high] = [format.percent(gap.interval[0]), format.percent(gap.interval[1])];
  return (
    <p className={className}>
      <b>{t("narrow", { count: gap.cards })}</b>{" "}
      {t("luck", { right: gap.right, total: leaderboard.scored_cards, low, high })}
    </p>
  );
}
