import { pupilApi } from "../api/client";
import type { Schemas } from "../api/types";

export type Practice = Required<Schemas["Practice"]>;

// Names this page to the rate limit, so that a school on one address is not one caller.
const device = crypto.getRandomValues(new Uint32Array(2)).join("-");

export const api = pupilApi();
api.use({
  onRequest({ request }) {
    request.headers.set("X-Device", device);
  },
});
