import { useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import { TextField } from "../../ui/Field";
import { Select } from "../../ui/Select";
import { useClasses, useLessons } from "../shell/lists";
import { queryClient } from "../shell/queries";
import { useTexts } from "./texts";

const NEW = "";

/** A choice that needs no tap: a class just made, the last one taught, or else a new one. */
export function useClassChoice(notSuggested?: string) {
  const t = useTexts();
  const classes = useClasses();
  const lessons = useLessons();
  const [chosen, choose] = useState<string | null>(null);
  const [name, setName] = useState("");
  const open = classes.data?.filter(({ archived }) => !archived) ?? [];
  const suggestible = open.map(({ id }) => id).filter((id) => id !== notSuggested);
  const lastTaught = lessons.data?.find(({ class_id }) => suggestible.includes(class_id));
  const newest = suggestible.at(-1);
  const isAwaited = !lessons.data?.some(({ class_id }) => class_id === newest);
  const id = chosen ?? (isAwaited ? newest : lastTaught?.class_id) ?? NEW;

  /** Makes the class if it is new; only once, should what follows be refused. */
  async function classId(): Promise<string> {
    if (id !== NEW) return id;
    const body = { name: name.trim() || t("myClass") };
    const made = await unwrap(teacherApi.POST("/api/v1/classes/", { body }));
    await queryClient.invalidateQueries({ queryKey: ["classes"] });
    choose(made.id);
    return made.id;
  }

  const options = [
    ...open.map(({ id, name }) => ({ id, label: name })),
    { id: NEW, label: t("newClass") },
  ];
  const isReady = !classes.isPending && !lessons.isPending;
  const fields = (
    <>
      {open.length > 0 && (
        <Select label={t("class")} options={options} value={id} onChange={choose} />
      )}
      {id === NEW && (
        <TextField
          label={t("className")}
          placeholder={t("myClass")}
          value={name}
          onChange={setName}
          maxLength={80}
        />
      )}
    </>
  );
  return { fields, classId, isReady };
}
