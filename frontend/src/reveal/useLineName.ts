import { useFormat } from "../i18n/format";
import { useGroupName } from "../i18n/groups";
import type { Line } from "./lines";
import { useTexts } from "./texts";
import type { Sample } from "./types";

/** A line's name, and its sample's where the lines are not all on the same. */
export function useLineName(lines: readonly Line[], samples: readonly Sample[] = []) {
  const t = useTexts();
  const format = useFormat();
  const groupName = useGroupName();
  const isMixed = lines.some((line) => line.sample_id !== lines[0]?.sample_id);
  return ({ kind, name, proved, max_depth, sample_id }: Line) => ({
    name:
      kind === "group"
        ? groupName({ name })
        : t(kind === "best" && !proved ? "bestFound" : kind, { depth: max_depth ?? "" }),
    sample: isMixed ? format.text(samples.find(({ id }) => id === sample_id)?.title) : "",
  });
}
