/** One JSON value that outlasts a reload. */
export type Slot<Value> = { read(): Value | null; write(value: Value | null): void };

/**
 * A value kept for this `tab`, or on this `device`. Where the browser refuses (Safari's "block all
 * cookies", or a full disk) it lasts as long as the page.
 */
export function slot<Value>(scope: "tab" | "device", name: string): Slot<Value> {
  const key = `treeroom.${name}`;
  const storage = () => (scope === "tab" ? sessionStorage : localStorage);
  let refused: Value | null | undefined;
  return {
    read() {
      try {
        return refused === undefined ? JSON.parse(storage().getItem(key) ?? "null") : refused;
      } catch {
        return null;
      }
    },
    write(value) {
      try {
        if (value === null) storage().removeItem(key);
        else storage().setItem(key, JSON.stringify(value));
        refused = undefined;
      } catch {
        refused = value;
      }
    },
  };
}
