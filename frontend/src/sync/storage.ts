/** One JSON value in a browser's storage. */
export type Slot<Value> = { read(): Value | null; write(value: Value | null): void };

export function slot<Value>(storage: Storage, name: string): Slot<Value> {
  const key = `treeroom.${name}`;
  return {
    read: () => JSON.parse(storage.getItem(key) ?? "null"),
    write: (value) =>
      value === null ? storage.removeItem(key) : storage.setItem(key, JSON.stringify(value)),
  };
}
