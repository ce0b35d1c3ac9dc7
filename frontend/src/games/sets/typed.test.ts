import { expect, test } from "vitest";
import { thingsIn } from "./typed";

test("commas part the things, and an emoji becomes the picture", () => {
  expect(thingsIn("🐶 Dog, Cook 👩🏽‍🍳,, 🐟,Brick 1,5 cm")).toEqual([
    { name: "Dog", emoji: "🐶" },
    { name: "Cook", emoji: "👩🏽‍🍳" },
    { name: "🐟", emoji: "🐟" },
    { name: "Brick 1,5 cm", emoji: "" },
  ]);
});
