import { useEffect, useState } from "react";
import { ApiError, pupilApi, unwrap } from "../api/client";
import { useFetched } from "../api/useFetched";
import { Classroom } from "../board/Classroom";
import { Button } from "../ui/Button";
import { Failure, Loading } from "../ui/States";
import { Panel } from "../ui/Surface";
import { Title } from "../ui/Title";
import { toast } from "../ui/Toast";
import styles from "./join.module.css";
import { OtherTablet } from "./OtherTablet";
import { Porch } from "./Porch";
import { Sapling } from "./Sapling";
import { isAfterBreak, type Seat, savedSeat, saveSeat } from "./seat";
import { useTexts } from "./texts";

type Props = {
  seat: Seat;
  onSeat: (seat: Seat) => void;
  onLeave: (isRemoved: boolean) => void;
};

/** Keeps the seat true: after a break, and when the teacher moves or removes the pupil. */
export function Seated({ seat, onSeat, onLeave }: Props) {
  const [isInDoubt, setIsInDoubt] = useState(() => isAfterBreak(seat));
  const [isShutOut, setIsShutOut] = useState(false);

  useEffect(() => {
    if (isInDoubt) return;
    function check({ type }: Event) {
      const saved = savedSeat() ?? seat;
      if (isAfterBreak(saved)) setIsInDoubt(true);
      else if (type !== "visibilitychange") saveSeat({ ...saved, touched: Date.now() });
    }
    const watching = new AbortController();
    for (const type of ["pointerdown", "keydown", "visibilitychange"]) {
      document.addEventListener(type, check, { capture: true, signal: watching.signal });
    }
    return () => watching.abort();
  }, [isInDoubt, seat]);

  function resume(renewed: Seat) {
    onSeat({ ...renewed, touched: Date.now() });
    setIsInDoubt(false);
    setIsShutOut(false);
  }

  if (isInDoubt) {
    const name = (savedSeat() ?? seat).nickname;
    return <StillYou name={name} onYes={() => resume(seat)} onNo={() => onLeave(false)} />;
  }
  if (isShutOut) return <Whereabouts seat={seat} onSeat={resume} onLeave={onLeave} />;
  return (
    <Classroom
      seat={seat}
      onRenamed={(nickname) => onSeat({ ...(savedSeat() ?? seat), nickname })}
      onShutOut={() => setIsShutOut(true)}
      onLeave={() => onLeave(false)}
    >
      <OtherTablet onSettled={(rejoined) => onSeat({ ...(savedSeat() ?? seat), rejoined })} />
    </Classroom>
  );
}

function StillYou({ name, onYes, onNo }: { name: string; onYes: () => void; onNo: () => void }) {
  const t = useTexts();
  return (
    <Porch>
      <Sapling />
      <Panel className={styles.card}>
        <Title>{t("stillYou", { name })}</Title>
        <p>{t("stillYouHint")}</p>
        <Button variant="primary" size="large" onPress={onYes}>
          {t("itsMe")}
        </Button>
        <Button size="large" onPress={onNo}>
          {t("someoneElse")}
        </Button>
      </Panel>
    </Porch>
  );
}

/** The group has shut the tablet out, so it asks where the pupil belongs now. */
function Whereabouts({ seat, onSeat, onLeave }: Props) {
  const t = useTexts();
  const { data, error } = useFetched(seat.token, async () => {
    const now = await unwrap(pupilApi(seat.token).GET("/api/v1/me/"));
    // Knocking at once where we were just turned away could go round for ever.
    if (now.group_id === seat.group_id) await new Promise((resume) => setTimeout(resume, 2000));
    return now;
  });
  useEffect(() => {
    if (error instanceof ApiError && error.isFinal) onLeave(true);
    if (!data) return;
    if (data.group_id !== seat.group_id) toast(t("moved"));
    onSeat({ ...seat, ...data });
  });
  return <Porch>{error ? <Failure error={error} /> : <Loading />}</Porch>;
}
