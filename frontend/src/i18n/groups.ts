import { defineTexts } from "./texts";

const useTexts = defineTexts({
  en: { group: "Group {{number}}" },
  de: { group: "Gruppe {{number}}" },
});

/** A group's name. The server calls an unnamed one "Group 3", which is translated. */
export function useGroupName(): (group: { name: string }) => string {
  const t = useTexts();
  return ({ name }) => {
    const number = /^Group (\d+)$/.exec(name)?.[1];
    return number ? t("group", { number }) : name;
  };
}
