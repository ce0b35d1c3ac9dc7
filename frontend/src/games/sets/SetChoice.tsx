import { Pencil, Plus } from "lucide-react";
import { useState } from "react";
import { teacherApi, unwrap } from "../../api/client";
import layout from "../../teacher/shell/layout.module.css";
import { useAction } from "../../teacher/shell/queries";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/Select";
import { keep, useSets } from "./queries";
import { SetEditor } from "./SetEditor";
import { useTexts } from "./texts";

type Props = { value: string | null; onChange: (id: string | null) => void };

/** What Pasta Land is played with: the pastas, or one of the teacher's own sets. */
export function SetChoice({ value, onChange }: Props) {
  const t = useTexts();
  const sets = useSets().data ?? [];
  const [isEditing, setIsEditing] = useState(false);
  const chosen = sets.find(({ id }) => id === value);
  const create = useAction(
    () =>
      keep(() =>
        unwrap(teacherApi.POST("/api/v1/thing-sets/", { body: { name: t("usualName") } })),
      ),
    {
      onSuccess({ id }) {
        onChange(id);
        setIsEditing(true);
      },
    },
  );
  return (
    <div className={layout.tight}>
      <Select
        label={t("playWith")}
        options={[
          { id: "", label: t("pastas") },
          ...sets.map(({ id, name }) => ({ id, label: name })),
        ]}
        value={value ?? ""}
        onChange={(id) => onChange(id || null)}
      />
      <div className={layout.row}>
        {chosen && (
          <Button icon={Pencil} onPress={() => setIsEditing(true)}>
            {t("edit")}
          </Button>
        )}
        <Button
          variant="quiet"
          icon={Plus}
          isPending={create.isPending}
          onPress={() => create.mutate()}
        >
          {t(chosen ? "anotherSet" : "newSet")}
        </Button>
      </div>
      {chosen && isEditing && (
        <SetEditor
          set={chosen}
          onClose={() => setIsEditing(false)}
          onDeleted={() => {
            setIsEditing(false);
            onChange(null);
          }}
        />
      )}
    </div>
  );
}
