import { ArrowRight, Info } from "lucide-react";
import { type FormEvent, useEffect, useEffectEvent, useState } from "react";
import { pupilApi, unwrap } from "../api/client";
import type { Doorway } from "../api/types";
import { useFetched } from "../api/useFetched";
import { suggestLanguage } from "../i18n/language";
import { useRefusal } from "../i18n/refusals";
import { Button, buttonClass } from "../ui/Button";
import { TextField } from "../ui/Field";
import { Notice, Panel } from "../ui/Surface";
import { GroupChoice } from "./GroupChoice";
import styles from "./join.module.css";
import { NicknameForm } from "./NicknameForm";
import { Porch } from "./Porch";
import { Sapling } from "./Sapling";
import { cleanCode, forgetSeat, type Seat, savedSeat } from "./seat";
import { useTexts } from "./texts";

type Props = {
  code: string;
  onCode: (code: string) => void;
  wasRemoved: boolean;
  onSeat: (seat: Seat) => void;
};

function leadsBackTo(seat: Seat | null, doorway: Doorway): seat is Seat {
  const group = doorway.group_id ?? seat?.group_id;
  return seat?.lesson_id === doorway.lesson_id && seat.group_id === group;
}

/** From a code to a seat: the code, then the group unless the code says it, then the nickname. */
export function Entrance({ code, onCode, wasRemoved, onSeat }: Props) {
  const [groupId, setGroupId] = useState<string | null>(null);
  const [looks, setLooks] = useState(0);
  // Each step looks again, since others are joining at the same time.
  const found = useFetched(code ? `${code} ${looks}` : null, async () => {
    const call = pupilApi().GET("/api/v1/join/{code}/", { params: { path: { code } } });
    return { code, doorway: await unwrap(call) };
  });
  const doorway = found.latest?.code === code ? found.latest.doorway : undefined;

  const arrive = useEffectEvent((doorway: Doorway) => {
    suggestLanguage(doorway.language);
    const seat = savedSeat();
    if (leadsBackTo(seat, doorway)) onSeat(seat);
    else forgetSeat();
  });
  useEffect(() => doorway && arrive(doorway), [doorway]);

  function goTo(nextCode: string, nextGroup: string | null) {
    onCode(nextCode);
    setGroupId(nextGroup);
    setLooks(looks + 1);
  }

  if (!doorway) {
    return (
      <CodeForm
        code={code}
        error={found.error}
        wasRemoved={wasRemoved}
        onCode={(typed) => goTo(typed, null)}
      />
    );
  }
  const group = doorway.groups.find(({ id }) => id === (doorway.group_id ?? groupId));
  return (
    <Porch>
      {group ? (
        <NicknameForm
          code={code}
          doorway={doorway}
          group={group}
          onSeat={onSeat}
          onBack={() => goTo(doorway.group_id ? "" : code, null)}
        />
      ) : (
        <GroupChoice
          doorway={doorway}
          onGroup={(id) => goTo(code, id)}
          onBack={() => goTo("", null)}
        />
      )}
    </Porch>
  );
}

function CodeForm({ code, error, wasRemoved, onCode }: Omit<Props, "onSeat"> & { error: unknown }) {
  const t = useTexts();
  const refusal = useRefusal();
  const [typed, setTyped] = useState(code);
  const [isEmpty, setIsEmpty] = useState(false);
  const isAsked = code !== "" && cleanCode(typed) === code;

  function submit(event: FormEvent) {
    event.preventDefault();
    setIsEmpty(!cleanCode(typed));
    onCode(cleanCode(typed));
  }

  const links = (
    <>
      <a className={buttonClass({ variant: "quiet" })} href="/playground/">
        {t("playground")}
      </a>
      <a className={buttonClass({ variant: "quiet" })} href="/teacher/">
        {t("teachers")}
      </a>
    </>
  );
  return (
    <Porch footer={links}>
      <Sapling />
      <Panel className={styles.card}>
        <h1>{t("welcome")}</h1>
        {wasRemoved && (
          <Notice tone="warn" icon={Info}>
            {t("removed")}
          </Notice>
        )}
        <form onSubmit={submit}>
          <TextField
            label={t("code")}
            description={t("codeHint")}
            className={styles.code}
            value={typed}
            onChange={setTyped}
            error={isAsked && error ? refusal(error) : isEmpty && !typed ? t("noCode") : null}
            maxLength={24}
            autoComplete="off"
            autoCorrect="off"
            spellCheck="false"
            enterKeyHint="go"
            inputProps={{ autoCapitalize: "characters" }}
          />
          <Button type="submit" variant="primary" size="large" isPending={isAsked && !error}>
            {t("next")}
            <ArrowRight aria-hidden />
          </Button>
        </form>
      </Panel>
    </Porch>
  );
}
