import { unwrap } from "../api/client";
import { usePupil } from "../board/pupil";
import { useRefusal } from "../i18n/refusals";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { toast } from "../ui/Toast";
import { useTexts } from "./texts";

/** Any classmate can tap a nickname, so the pupil is asked when another tablet takes their seat. */
export function OtherTablet({ onSettled }: { onSettled: (rejoined: string) => void }) {
  const t = useTexts();
  const refusal = useRefusal();
  const { api, seat, view } = usePupil();
  const rejoined = view.group.pupils.find(({ id }) => id === seat.pupil_id)?.rejoined;
  if (!rejoined || rejoined === seat.rejoined) return null;

  const settle = () => onSettled(rejoined);
  async function signOut() {
    try {
      await unwrap(api.DELETE("/api/v1/me/later-devices/"));
      settle();
      toast(t("signedOut"));
    } catch (error) {
      toast(refusal(error), "bad");
    }
  }

  const actions = (
    <>
      <Button onPress={settle}>{t("wasMe")}</Button>
      <Button onPress={signOut}>{t("wasNotMe")}</Button>
    </>
  );
  const title = t("otherTablet", { name: seat.nickname });
  return (
    <Dialog role="alertdialog" title={title} onClose={settle} actions={actions}>
      <p>{t("otherTabletHint")}</p>
    </Dialog>
  );
}
