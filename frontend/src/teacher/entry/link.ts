import { useLocation } from "wouter";
import type { Schemas } from "../../api/types";
import { useAction } from "../shell/queries";
import { changeSession } from "../shell/session";

/** Signs in with the secret after the address's #, which no server's log sees. */
export function useOneTimeLink(redeem: (secret: string) => Promise<Schemas["Session"]>) {
  const [, navigate] = useLocation();
  return useAction(() => redeem(location.hash.slice(1)), {
    onSuccess(session) {
      changeSession(session);
      navigate("/", { replace: true });
    },
    inForm: true,
  });
}
