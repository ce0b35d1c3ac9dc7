import { useEffect, useState } from "react";
import { Entrance } from "./Entrance";
import { Seated } from "./Seated";
import { cleanCode, forgetSeat, type Seat, savedSeat, saveSeat } from "./seat";

function codeInAddress(): string {
  const [, page, code = ""] = location.pathname.split("/");
  return page === "join" ? cleanCode(code.replaceAll("%20", "")) : "";
}

/** The pupil's page: the way in, until the tablet has a seat. */
export function App() {
  const [code, setCode] = useState(codeInAddress);
  // A QR code may be another lesson's, so the entrance looks at it before any saved seat counts.
  const [seat, setSeat] = useState(() => (code ? null : savedSeat()));
  const [wasRemoved, setWasRemoved] = useState(false);

  useEffect(() => {
    history.replaceState(null, "", seat ? "/board" : code ? `/join/${code}` : "/");
  }, [seat, code]);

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
  return <Entrance code={code} onCode={setCode} wasRemoved={wasRemoved} onSeat={sit} />;
}
