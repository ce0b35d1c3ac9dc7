import type { ReactNode } from "react";
import { useSize } from "../ui/useSize";
import styles from "./screens.module.css";

/** Shows a card as large as its parent's box allows, however many values it has. */
export function CardStand({ children }: { children: ReactNode }) {
  const room = useSize();
  const card = useSize();
  const scale = Math.min(room.width / card.width, room.height / card.height) || 0;
  return (
    <div ref={room.ref} className={styles.stand}>
      <div ref={card.ref} style={{ transform: `translateX(-50%) scale(${Math.min(scale, 2)})` }}>
        {children}
      </div>
    </div>
  );
}
