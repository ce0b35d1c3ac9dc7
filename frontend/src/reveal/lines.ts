import type { Schemas } from "../api/types";
import type { EarlierRound } from "./earlierRounds";
import type { Leaderboard, Sample } from "./types";

type Entry = Schemas["LeaderboardEntry"];

export type Line = Entry & {
  key: string;
  isShared: boolean;
  /** For a group: against the computer on the same sample. */
  versus: "ahead" | "level" | "behind" | null;
};

export function keyOf(one: Pick<Entry, "kind" | "group_id" | "sample_id">): string {
  return one.group_id ?? `${one.kind} ${one.sample_id}`;
}

export function isRanked({ kind }: Entry): boolean {
  return kind === "group" || kind === "computer";
}

/**
 * The entries worth showing; none has a place before a card counts. With several samples, the
 * unranked trees are shown only for that of `ownGroup`.
 */
export function linesOf({ entries, scored_cards }: Leaderboard, ownGroup?: string): Line[] {
  const isMixed = entries.some((entry) => entry.sample_id !== entries[0]?.sample_id);
  const ownSample = entries.find((entry) => entry.group_id === ownGroup)?.sample_id;
  const shown = entries.filter((entry) =>
    isRanked(entry) ? !entry.vacant : !isMixed || entry.sample_id === ownSample,
  );

  function versus(entry: Entry): Line["versus"] {
    if (entry.kind !== "group" || !scored_cards) return null;
    const rival = shown.find((one) => one.kind === "computer" && one.sample_id === entry.sample_id);
    if (entry.beats_computer) return "ahead";
    return entry.test_correct === rival?.test_correct ? "level" : "behind";
  }

  // While the scores are sealed the server sorts by name alone.
  shown.sort((a, b) => Number(isRanked(b)) - Number(isRanked(a)));
  return shown.map((entry) => {
    const place = scored_cards ? entry.place : null;
    return {
      ...entry,
      key: keyOf(entry),
      place,
      isShared: place !== null && shown.some((other) => other !== entry && other.place === place),
      versus: versus(entry),
    };
  });
}

/** The computer's best and worst line, where luck cannot explain what its samples made of it. */
export function sampleGap(lines: readonly Line[]) {
  const computers = lines.filter(({ kind, place }) => kind === "computer" && place !== null);
  const [best, worst] = [computers[0], computers.at(-1)];
  if (!best?.interval || !worst?.interval) return null;
  return worst.interval[1] < best.interval[0] ? { best, worst } : null;
}

/** The same tree's entry in an earlier round, whose samples have other ids but the same titles. */
export function lineIn(round: EarlierRound, line: Entry, samples: readonly Sample[] = []) {
  const titleOf = ({ sample_id }: Entry, among: readonly Sample[]) =>
    JSON.stringify(among.find(({ id }) => id === sample_id)?.title);
  return round.leaderboard.entries.find((entry) =>
    line.group_id
      ? entry.group_id === line.group_id
      : entry.kind === line.kind && titleOf(entry, round.samples) === titleOf(line, samples),
  );
}

/** The highest two neighbouring scores that luck could have swapped: their intervals overlap. */
export function narrowGap(lines: readonly Line[]) {
  const ranked = lines.filter((line) => line.place !== null);
  for (const [index, { test_correct: right, interval }] of ranked.entries()) {
    const next = ranked[index + 1];
    if (!right || !interval || !next?.interval) continue;
    const cards = right - (next.test_correct ?? 0);
    if (cards > 0 && next.interval[1] >= interval[0]) return { cards, right, interval };
  }
  return null;
}
