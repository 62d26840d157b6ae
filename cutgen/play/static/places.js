// Points of the picture, as [x, y]. The grid's bottom left corner is the origin, and y points down.

export const CELL = 10;

export const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

export function nearest(items, point, placeOf) {
  const away = (item) => distance(placeOf(item), point);
  return items.reduce((best, item) => (away(item) < away(best) ? item : best), items[0]);
}

export function middleOf({ points: [one, other = one] }) {
  return [(one[0] + other[0]) / 2, (one[1] + other[1]) / 2];
}

/** The middle of the cell around a point. */
export const cellAt = (point) => point.map((each) => (Math.floor(each / CELL) + 0.5) * CELL);

/** Points close enough together that a quick drag skips no cell. The last is `to`. */
export function between(from, to) {
  const count = Math.ceil(distance(from, to) / 2);
  const at = (share) => from.map((each, axis) => each + (to[axis] - each) * share);
  return Array.from({ length: count }, (_, index) => at((index + 1) / count));
}

/** A pen's spots, listed under the text of each one's first point. */
export function spotsByCell(pen) {
  const cells = new Map();
  for (const spot of pen.spots) {
    const key = String(spot.points[0]);
    cells.set(key, [...(cells.get(key) ?? []), spot]);
  }
  return cells;
}
