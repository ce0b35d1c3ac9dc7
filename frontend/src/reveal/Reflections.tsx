import { useMutation, useQuery } from "@tanstack/react-query";
import { MessageSquareText, Trash2 } from "lucide-react";
import { useState } from "react";
import { teacherApi, unwrap } from "../api/client";
import type { Schemas } from "../api/types";
import { useFormat } from "../i18n/format";
import { useGroupName } from "../i18n/groups";
import { useRefusal } from "../i18n/refusals";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { Segmented } from "../ui/Segmented";
import { Empty, Failure, Loading } from "../ui/States";
import { toast } from "../ui/Toast";
import styles from "./steering.module.css";
import { useTexts } from "./steeringTexts";
import type { Steering } from "./types";

type Answer = Schemas["PupilsAnswer"];

/** Thirty pupils typing would flood the socket with changes, so this asks now and then. */
const REFRESH_MS = 3000;
const ALL = "all";

async function answersTo(id: string): Promise<Answer[]> {
  const answers: Answer[] = [];
  for (let page = 1; ; page++) {
    const params = { path: { id }, query: { page, page_size: 1000 } };
    const got = await unwrap(teacherApi.GET("/api/v1/lessons/{id}/reflections/", { params }));
    answers.push(...got.results);
    if (!got.next) return answers;
  }
}

/** The class's answers to the reflection questions, by group. */
export function Reflections({ lesson }: Pick<Steering, "lesson">) {
  const t = useTexts();
  const format = useFormat();
  const groupName = useGroupName();
  const refusal = useRefusal();
  const prompts = lesson.script.reflection;
  const [chosen, setChosen] = useState(ALL);
  const [doomed, setDoomed] = useState<Answer | null>(null);
  const { data, error, refetch } = useQuery({
    queryKey: ["reflections", lesson.id],
    queryFn: () => answersTo(lesson.id),
    refetchInterval: REFRESH_MS,
    enabled: prompts.length > 0,
  });
  const removal = useMutation({
    mutationFn: (id: string) =>
      unwrap(teacherApi.DELETE("/api/v1/reflections/{id}/", { params: { path: { id } } })),
    onError: (error) => toast(refusal(error), "bad"),
    onSuccess: () => refetch(),
  });

  if (!prompts.length) return <Empty icon={MessageSquareText} title={t("noQuestions")} />;
  if (!data) return error ? <Failure error={error} onRetry={refetch} /> : <Loading />;
  if (!data.length) {
    return (
      <Empty icon={MessageSquareText} title={t("noAnswers")}>
        <p>{t("noAnswersHint")}</p>
      </Empty>
    );
  }

  const groups = lesson.groups.filter(({ id }) => data.some((one) => one.group_id === id));
  const only = groups.find(({ id }) => id === chosen);

  function answers(groupId: string, prompt: Schemas["Prompt"]) {
    const given = data?.filter((one) => one.group_id === groupId && one.prompt_id === prompt.id);
    if (!given?.length) return null;
    return (
      <div key={prompt.id}>
        <p className={styles.hint}>{format.text(prompt.text)}</p>
        <ul className={styles.answers}>
          {given.map((one) => (
            <li key={one.id}>
              <p className={styles.answer}>
                <b>{one.nickname}:</b> {one.text}
              </p>
              <Button
                variant="quiet"
                icon={Trash2}
                aria-label={t("removeFrom", { name: one.nickname })}
                onPress={() => setDoomed(one)}
              />
            </li>
          ))}
        </ul>
      </div>
    );
  }

  return (
    <div className={styles.controls}>
      <Segmented
        look="chips"
        label={t("group")}
        options={[
          { id: ALL, label: t("allGroups") },
          ...groups.map((group) => ({ id: group.id, label: groupName(group) })),
        ]}
        value={only?.id ?? ALL}
        onChange={setChosen}
      />
      {(only ? [only] : groups).map((group) => (
        <div key={group.id} className={styles.group}>
          <h3>{groupName(group)}</h3>
          {prompts.map((prompt) => answers(group.id, prompt))}
        </div>
      ))}
      {doomed && (
        <Confirm
          danger
          title={t("removeTitle")}
          action={t("remove")}
          onConfirm={() => removal.mutate(doomed.id)}
          onClose={() => setDoomed(null)}
        >
          <p className={styles.answer}>
            <b>{doomed.nickname}:</b> {doomed.text}
          </p>
        </Confirm>
      )}
    </div>
  );
}
