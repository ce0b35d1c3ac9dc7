import { ArrowLeft, Lock } from "lucide-react";
import { type FormEvent, useState } from "react";
import { pupilApi, unwrap } from "../api/client";
import type { Doorway } from "../api/types";
import { useFormat } from "../i18n/format";
import { useGroupName } from "../i18n/groups";
import { useRefusal } from "../i18n/refusals";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Dialog";
import { TextField } from "../ui/Field";
import { Notice, Panel } from "../ui/Surface";
import { Title } from "../ui/Title";
import styles from "./join.module.css";
import type { Seat } from "./seat";
import { useTexts } from "./texts";

type Props = {
  code: string;
  doorway: Doorway;
  group: Doorway["groups"][number];
  onSeat: (seat: Seat) => void;
  onBack: () => void;
};

const folded = (name: string) => name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

export function NicknameForm({ code, doorway, group, onSeat, onBack }: Props) {
  const t = useTexts();
  const format = useFormat();
  const refusal = useRefusal();
  const groupName = useGroupName();
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState<string | null>(null);
  const [namesake, setNamesake] = useState<string>();
  const [isJoining, setIsJoining] = useState(false);
  const barred = doorway.joining_locked ? "joining_locked" : group.full ? "group_full" : null;

  async function join(nickname: string) {
    setIsJoining(true);
    try {
      const body = { code, nickname, group_id: group.id };
      const admission = await unwrap(pupilApi().POST("/api/v1/join/", { body }));
      onSeat({ ...admission, touched: Date.now() });
    } catch (error) {
      setProblem(refusal(error));
      setIsJoining(false);
    }
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    // The server takes a known nickname for that pupil, which a second Mia would not expect.
    const known = group.nicknames.find((name) => folded(name) === folded(typed));
    if (known) setNamesake(known);
    else if (typed.trim()) join(typed);
    else setProblem(t("noNickname"));
  }

  return (
    <>
      <Panel className={styles.card}>
        <div>
          <p className={styles.lesson}>{format.text(doorway.title)}</p>
          <Title>{groupName(group)}</Title>
        </div>
        {barred ? (
          <Notice tone="warn" icon={Lock}>
            {problem ?? refusal({ code: barred })}
          </Notice>
        ) : (
          <form onSubmit={submit}>
            <TextField
              label={t("nickname")}
              description={t("nicknameHint")}
              className={styles.nickname}
              value={typed}
              onChange={(text) => {
                setTyped(text);
                setProblem(null);
              }}
              error={problem}
              maxLength={32}
              autoComplete="off"
              autoCorrect="off"
              spellCheck="false"
              enterKeyHint="go"
            />
            <Button type="submit" variant="primary" size="large" isPending={isJoining}>
              {t("join")}
            </Button>
          </form>
        )}
        {group.nicknames.length > 0 && (
          <div className={styles.returning}>
            <p>{t("returning")}</p>
            {group.nicknames.map((name) => (
              <Button key={name} isDisabled={isJoining} onPress={() => join(name)}>
                {name}
              </Button>
            ))}
          </div>
        )}
      </Panel>
      <Button variant="quiet" icon={ArrowLeft} className={styles.back} onPress={onBack}>
        {t("back")}
      </Button>
      {namesake && (
        <Confirm
          title={t("namesake", { name: namesake })}
          action={t("itsMe")}
          onConfirm={() => join(namesake)}
          onClose={() => setNamesake(undefined)}
        >
          <p>{t("namesakeHint")}</p>
        </Confirm>
      )}
    </>
  );
}
