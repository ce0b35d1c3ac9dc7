/** So many trees can still be read on one screen. More take turns, fewer at a time. */
const AT_ONCE = 12;

/** Splits items evenly over as few pages as keep them readable from the back row. */
export function paginate<Item>(items: readonly Item[], perPage = 8, atOnce = AT_ONCE): Item[][] {
  const count = items.length > atOnce ? Math.ceil(items.length / perPage) : 1;
  const start = (page: number) => Math.ceil((page * items.length) / count);
  return Array.from({ length: count }, (_, page) => items.slice(start(page), start(page + 1)));
}
