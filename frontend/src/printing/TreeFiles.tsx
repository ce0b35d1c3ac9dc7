import { useState } from "react";
import { teacherApi } from "../api/client";
import { useGroupName } from "../i18n/groups";
import { type Group, useLesson } from "../teacher/lesson/context";
import { Select } from "../ui/Select";
import { fileOf } from "./files";
import type { Printing } from "./paper";
import { Row, SaveButton } from "./parts";
import { useTexts } from "./texts";

const TYPES = ["pdf", "svg", "words", "python", "json"] as const;

export function TreeFiles({ first, printing }: { first: Group; printing: Printing }) {
  const t = useTexts();
  const groupName = useGroupName();
  const { groups, script } = useLesson().lesson;
  const [groupId, setGroupId] = useState(first.id);
  const [wanted, setWanted] = useState("board");
  const group = groups.find(({ id }) => id === groupId) ?? first;
  const trees = (["board", "submission", "computer", "best"] as const)
    .filter((id) => (id === "submission" ? group.handed_in : id !== "best" || !script.game))
    .map((id) => ({ id: id as string, label: t(id) }));
  const tree = trees.some(({ id }) => id === wanted) ? wanted : "board";
  const choices = (
    <>
      <Select
        label={t("group")}
        hideLabel
        options={groups.map((each) => ({ id: each.id, label: groupName(each) }))}
        value={group.id}
        onChange={setGroupId}
      />
      <Select label={t("whichTree")} hideLabel options={trees} value={tree} onChange={setWanted} />
    </>
  );
  return (
    <Row title={t("tree")} hint={t("treeHint")} choices={choices}>
      {TYPES.map((type) => (
        <SaveButton
          key={type}
          what={t("tree")}
          type={t(type)}
          call={() =>
            teacherApi.GET(
              "/api/v1/groups/{id}/reports/tree/",
              fileOf(group.id, { ...printing, tree, type }),
            )
          }
        />
      ))}
    </Row>
  );
}
