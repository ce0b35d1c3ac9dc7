import type { Phase } from "../../api/types";
import { Badge } from "../../ui/Surface";
import { useTexts } from "./texts";

const TONES = {
  labelling: "brand",
  building: "training",
  revealed: "test",
  closed: "plain",
  archived: "plain",
} as const;

export function PhaseBadge({ lesson }: { lesson: { phase: Phase; archived: boolean } }) {
  const state = lesson.archived ? "archived" : lesson.phase;
  return <Badge tone={TONES[state]}>{useTexts()(state)}</Badge>;
}
