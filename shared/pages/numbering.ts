/** What follows the name of one of `count` files. Numbers are padded, so that the files sort in order. */
export const numberSuffix = (index: number, count: number): string =>
  count > 1 ? `-${String(index + 1).padStart(Math.max(2, String(count).length), '0')}` : ''
