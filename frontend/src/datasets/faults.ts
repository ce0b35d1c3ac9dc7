/** A number field whose text is no number still holds its last good value, which must not be sent. */
export function focusesFault(fields: HTMLElement | null): boolean {
  const fault = fields?.querySelector<HTMLElement>("input[aria-invalid=true]");
  fault?.focus();
  return Boolean(fault);
}
