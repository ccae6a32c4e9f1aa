// Where two states of a page differ. Most keys change a line, and only that is painted again.
import { transformed, type Box, type Mark } from './marks';
import type { Stock } from './stock';

function alike(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) {
    return a === b;
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, i) => item === b[i] || alike(item, b[i]));
  }
  const entries = Object.entries(a);
  return (
    entries.length === Object.keys(b).length &&
    entries.every(([name, value]) => alike(value, (b as Record<string, unknown>)[name]))
  );
}

export interface Picture {
  marks: readonly Mark[];
  stock: Stock;
}

function changedWithin(was: Mark, now: Mark, before: Stock, after: Stock): (Box | undefined)[] {
  if ('marks' in was && 'marks' in now && alike({ ...was, marks: 0 }, { ...now, marks: 0 })) {
    return changedBoxes(
      { marks: before.within(was), stock: before },
      { marks: after.within(now), stock: after },
    ).map((box) => transformed(box, now.transform));
  }
  return alike(was, now) ? [] : [before.boxOf(was), after.boxOf(now)];
}

/** Outside these boxes, the two look the same. */
export function changedBoxes(before: Picture, after: Picture): Box[] {
  let [was, now] = [before.marks, after.marks];
  const shorter = Math.min(was.length, now.length);
  if (was.length !== now.length) {
    let same = 0;
    while (same < shorter && alike(was.at(-1 - same), now.at(-1 - same))) {
      same++;
    }
    [was, now] = [was.slice(0, was.length - same), now.slice(0, now.length - same)];
  }
  return Array.from({ length: Math.max(was.length, now.length) }, (_, i) => {
    const [old, fresh] = [was[i], now[i]];
    return old && fresh
      ? changedWithin(old, fresh, before.stock, after.stock)
      : [old && before.stock.boxOf(old), fresh && after.stock.boxOf(fresh)];
  })
    .flat()
    .filter((box) => box !== undefined);
}
