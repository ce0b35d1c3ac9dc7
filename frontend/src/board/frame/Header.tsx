import { Hand, LogOut } from "lucide-react";
import { useState } from "react";
import { unwrap } from "../../api/client";
import { useFormat } from "../../i18n/format";
import { useGroupName } from "../../i18n/groups";
import { useRefusal } from "../../i18n/refusals";
import { ConnectionBadge } from "../../sync/ConnectionBadge";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { Logo } from "../../ui/Logo";
import { Notice } from "../../ui/Surface";
import { toast } from "../../ui/Toast";
import { usePupil, useSynced, useTeammates } from "../pupil";
import { Countdown } from "./Countdown";
import styles from "./frame.module.css";
import { HandIn } from "./HandIn";
import { useTexts } from "./texts";

const FACES_SHOWN = 4;

export function Header() {
  const format = useFormat();
  const groupName = useGroupName();
  const { view, sync } = usePupil();
  const { lesson, group } = view;
  const status = useSynced(sync, "status");
  const isBusy = useSynced(sync, "isBusy");
  const isBuilding = lesson.phase === "building" || lesson.phase === "revealed";
  return (
    <header className={styles.header}>
      <span className={styles.logo}>
        <Logo markOnly />
      </span>
      <h1>
        {groupName(group)} <small>{format.text(lesson.title)}</small>
      </h1>
      {lesson.phase !== "closed" && <Countdown />}
      <ConnectionBadge
        status={isBusy && status === "live" ? "busy" : status}
        className={styles.connection}
      />
      <Team />
      {lesson.phase !== "closed" && <AskForHelp />}
      {isBuilding && !lesson.script.game && <HandIn />}
    </header>
  );
}

function AskForHelp() {
  const t = useTexts();
  const refusal = useRefusal();
  const { api, group, sync, view } = usePupil();
  const isAsking = view.group.needs_help;

  async function toggle() {
    try {
      const body = { needs_help: !isAsking };
      await unwrap(api.PATCH("/api/v1/groups/{id}/", { params: group, body }));
      sync.refresh();
      if (!isAsking) toast(t("helpAsked"), "good");
    } catch (error) {
      toast(refusal(error), "bad");
    }
  }

  return (
    <Button icon={Hand} className={styles.help} aria-pressed={isAsking} onPress={toggle}>
      <span className={styles.wordy}>{t(isAsking ? "handUp" : "help")}</span>
    </Button>
  );
}

/** Who is here; it opens what concerns the tablet rather than the tree. */
function Team() {
  const t = useTexts();
  const groupName = useGroupName();
  const { view, seat, sync, leave } = usePupil();
  const present = useTeammates((teammates) => teammates.map(({ id }) => id));
  const unsent = useSynced(sync, "pending").length;
  const [isOpen, setIsOpen] = useState(false);
  const isMe = (id: string) => id === seat.pupil_id;
  const pupils = view.group.pupils
    .map((pupil) => ({
      ...pupil,
      isHere: isMe(pupil.id) || present.includes(pupil.id),
    }))
    .sort((a, b) => Number(isMe(b.id)) - Number(isMe(a.id)) || Number(b.isHere) - Number(a.isHere));

  const face = ({ id, nickname, isHere }: (typeof pupils)[number]) => (
    <span
      key={id}
      aria-hidden
      data-initial={[...nickname][0]}
      className={classes(styles.face, isHere && styles.here, isMe(id) && styles.me)}
    />
  );
  const leaveButton = (
    <Button icon={LogOut} onPress={leave}>
      {t("leave")}
    </Button>
  );
  return (
    <>
      <Button
        variant="quiet"
        className={styles.team}
        aria-label={t("menu", { name: seat.nickname })}
        onPress={() => setIsOpen(true)}
      >
        <span className={styles.faces}>{pupils.slice(0, FACES_SHOWN).map(face)}</span>
        <span className={styles.nickname}>{seat.nickname}</span>
      </Button>
      <Dialog
        title={groupName(view.group)}
        isOpen={isOpen}
        onClose={() => setIsOpen(false)}
        actions={
          <>
            <LanguageSwitch />
            {leaveButton}
          </>
        }
      >
        <ul className={styles.members}>
          {pupils.map((pupil) => (
            <li key={pupil.id}>
              {face(pupil)}
              <b>{pupil.nickname}</b>
              {t(isMe(pupil.id) ? "you" : pupil.isHere ? "here" : "away")}
            </li>
          ))}
        </ul>
        {unsent > 0 && <Notice tone="warn">{t("unsent", { count: unsent })}</Notice>}
      </Dialog>
    </>
  );
}
