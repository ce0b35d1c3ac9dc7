import { Check, Hand } from "lucide-react";
import { useGroupName } from "../../i18n/groups";
import { Button } from "../../ui/Button";
import { type Group, useLesson } from "../lesson/context";
import { useGroupChange } from "../lesson/queries";
import { useTexts } from "./texts";
import styles from "./Wall.module.css";

function Call({ group }: { group: Group }) {
  const t = useTexts();
  const name = useGroupName()(group);
  const { mutate, isPending } = useGroupChange(group);
  return (
    <Button
      aria-label={t("answered", { name })}
      isPending={isPending}
      onPress={() => mutate({ needs_help: false })}
    >
      {name}
      <Check aria-hidden />
    </Button>
  );
}

/** It floats: in sight wherever the teacher has scrolled, and it moves nothing under a finger. */
export function HelpCalls() {
  const t = useTexts();
  const calling = useLesson().lesson.groups.filter((group) => group.needs_help);
  return (
    <div role="status" className={styles.calls}>
      {calling.length > 0 && (
        <div>
          <Hand aria-hidden />
          <b>{t("calls")}</b>
          {calling.map((group) => (
            <Call key={group.id} group={group} />
          ))}
        </div>
      )}
    </div>
  );
}
