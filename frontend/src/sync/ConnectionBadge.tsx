import { Turtle, Wifi, WifiOff } from "lucide-react";
import { Badge } from "../ui/Surface";
import type { Status } from "./connection";
import { useTexts } from "./texts";

const LOOKS = {
  connecting: { tone: "plain", icon: Wifi },
  live: { tone: "good", icon: Wifi },
  polling: { tone: "warn", icon: Turtle },
  busy: { tone: "warn", icon: Turtle },
  offline: { tone: "bad", icon: WifiOff },
} as const;

type Props = { status: Status | "busy"; className?: string };

export function ConnectionBadge({ status, className }: Props) {
  const t = useTexts();
  return (
    <span role="status" data-connection={status} className={className}>
      <Badge {...LOOKS[status]}>
        <span>{t(status)}</span>
      </Badge>
    </span>
  );
}
