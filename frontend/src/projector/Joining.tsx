import { Lock, User } from "lucide-react";
import { unwrap } from "../api/client";
import { useFetched } from "../api/useFetched";
import { useGroupName } from "../i18n/groups";
import { Badge } from "../ui/Surface";
import type { Room } from "./room";
import styles from "./screens.module.css";
import { Tiles } from "./Tiles";
import { useTexts } from "./texts";

export function shortAddress(address: string): string {
  return address.replace(/^http:\/\//, "");
}

export function Joining({ api, view }: Room) {
  const t = useTexts();
  const groupName = useGroupName();
  const { code, address, groups, lesson } = view;
  // An <img> cannot send the token, so the picture is fetched.
  const { data: qr } = useFetched(`${address} ${code}`, async () => {
    const params = { path: { id: lesson.id } };
    const svg = await unwrap(api.GET("/api/v1/lessons/{id}/qr/", { params, parseAs: "text" }));
    return `data:image/svg+xml,${encodeURIComponent(svg)}`;
  });
  const joined = groups.filter((group) => group.pupil_count);
  const count = joined.reduce((sum, group) => sum + group.pupil_count, 0);
  const shown = shortAddress(address);
  return (
    <div className={styles.joining}>
      <div className={styles.how}>
        <p>{t("open")}</p>
        <p className={styles.address} style={{ fontSize: `${Math.min(2, 40 / shown.length)}em` }}>
          {shown}
        </p>
        <p>{t("enter")}</p>
        <p className={styles.code}>{code}</p>
        {view.joining_locked && (
          <Badge tone="warn" icon={Lock}>
            {t("locked")}
          </Badge>
        )}
      </div>
      <div className={styles.qr}>{qr && <img src={qr} alt={t("qrCode")} />}</div>
      <div className={styles.arrivals}>
        <p role="status">{count > 0 && t("joined", { count })}</p>
        <Tiles items={joined} needs={[9, 2.2]} most={1.3}>
          {(group) => (
            <p key={group.id} className={styles.arrival}>
              <span>{groupName(group)}</span>
              <b key={group.pupil_count}>
                <User aria-hidden />
                {group.pupil_count}
              </b>
            </p>
          )}
        </Tiles>
      </div>
    </div>
  );
}
