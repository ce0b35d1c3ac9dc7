import { Check, Sparkles, X } from "lucide-react";
import type { Schemas } from "../api/types";
import { useNames } from "../cards/deck";
import { Badge } from "../ui/Surface";
import { useTexts } from "./texts";

type Landing = Pick<Schemas["Landing"], "label" | "verdict">;

type Props = {
  landing: Landing | null | undefined;
  /** For a screen that says elsewhere that the card is of a new kind. */
  isBrief?: boolean;
};

const VERDICTS = {
  right: { tone: "good", icon: Check },
  wrong: { tone: "bad", icon: X },
  new: { tone: "test", icon: Sparkles },
} as const;

/** What a tree took a card for, and what that is worth once the card's name is out. */
export function Outcome({ landing, isBrief }: Props) {
  const t = useTexts();
  const names = useNames();
  if (!landing) return <span>{t("untested")}</span>;
  const { verdict, label } = landing;
  const words = isBrief && verdict === "new" ? null : verdict;
  return (
    <Badge {...(verdict && VERDICTS[verdict])}>
      {t(words ?? "takenFor", { name: names.label(label) })}
    </Badge>
  );
}
