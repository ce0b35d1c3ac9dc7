/** The numbers from 1 to `last`, as options to choose from. */
export function upTo(last: number): { id: number; label: string }[] {
  return Array.from({ length: last }, (_, index) => ({ id: index + 1, label: `${index + 1}` }));
}
