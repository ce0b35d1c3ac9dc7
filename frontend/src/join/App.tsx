import { Suspense, useEffect, useState } from "react";
import { lazyPart } from "../ui/lazyPart";
import { Loading } from "../ui/States";
import { Entrance } from "./Entrance";
import { Porch } from "./Porch";
import { Seated } from "./Seated";
import { cleanCode, forgetSeat, type Seat, savedSeat, saveSeat } from "./seat";

const Collect = lazyPart(async () => (await import("../datasets/collect/Collect")).Collect);
/** Each kind of code has its own length. */
const COLLECTION_CODE = 8;

function codeInAddress(): string {
  const [, page, code = ""] = location.pathname.split("/");
  return page === "join" || page === "collect" ? cleanCode(code.replaceAll("%20", "")) : "";
}

/** The pupil's page: the way in, until the tablet has a seat. */
export function App() {
  const [code, setCode] = useState(codeInAddress);
  // A QR code may be another lesson's, so the entrance looks at it before any saved seat counts.
  const [seat, setSeat] = useState(() => (code ? null : savedSeat()));
  const [wasRemoved, setWasRemoved] = useState(false);
  const door = code.length === COLLECTION_CODE ? "collect" : "join";

  useEffect(() => {
    history.replaceState(null, "", seat ? "/board" : code ? `/${door}/${code}` : "/");
  }, [seat, code, door]);

  function sit(seat: Seat) {
    saveSeat(seat);
    setSeat(seat);
    setWasRemoved(false);
  }

  function leave(isRemoved: boolean) {
    forgetSeat();
    setSeat(null);
    setCode("");
    setWasRemoved(isRemoved);
  }

  if (seat) return <Seated key={seat.token} seat={seat} onSeat={sit} onLeave={leave} />;
  if (door === "collect") {
    return (
      <Porch>
        <Suspense fallback={<Loading />}>
          <Collect code={code} onLeave={() => setCode("")} />
        </Suspense>
      </Porch>
    );
  }
  return <Entrance code={code} onCode={setCode} wasRemoved={wasRemoved} onSeat={sit} />;
}
