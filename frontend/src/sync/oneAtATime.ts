/** Thirty pupils voting send a change every few moments; one reading serves many of them. */
const BREATHER_MS = 300;

export function oneAtATime(read: () => Promise<unknown>): () => Promise<void> {
  let wanted = 0;
  return async () => {
    if (wanted++) return;
    while (wanted) {
      const served = wanted;
      await read();
      await new Promise((resume) => setTimeout(resume, BREATHER_MS));
      wanted -= served;
    }
  };
}
