import { MAX_NAME } from "../table";

/** One emoji, with its skin tone, variation selector and whatever is joined to it. */
const EMOJI =
  /\p{Extended_Pictographic}(?:\p{Emoji_Modifier}|\uFE0F|\u200D\p{Extended_Pictographic})*/u;

/** The things in what a teacher typed: "🐶 Dog, Cat 🐱, Hedgehog". */
export function thingsIn(text: string): { name: string; emoji: string }[] {
  return text
    .split(/,(?!\d)/)
    .map((part) => part.trim())
    .filter(Boolean)
    .map((part) => ({
      name: (part.replace(EMOJI, "").trim() || part).slice(0, MAX_NAME),
      emoji: EMOJI.exec(part)?.[0] ?? "",
    }));
}
