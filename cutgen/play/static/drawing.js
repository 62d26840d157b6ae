// Pens that mark by touch. A stroke begins at a point, and is then told to `move` and to `end`.
import { CELL, cellAt, distance, middleOf, nearest, spotsByCell } from "./places.js";

/** A tap with a pen that has a `second` sign goes through both, and then rubs out. */
function afterTap(sign, pen, second) {
  if (sign === pen.sign) return second;
  return sign && sign === second ? undefined : pen.sign;
}

/** A drag changes only cells that are as its first one was, so it spares other work. */
export function paintingTool(pen, sheet, second) {
  const cells = spotsByCell(pen);
  const bitAt = (point) => cells.get(String(cellAt(point)))?.[0].bit;
  const isOpen = (bit) => bit !== undefined && !sheet.start.has(bit);
  const begin = (start) => {
    let first, was, sign;
    const move = (point) => {
      const bit = bitAt(point);
      if (!isOpen(bit) || bit === first) return;
      if (first === undefined) {
        [first, was] = [bit, sheet.get(bit)];
        sign = afterTap(was, pen, second);
      } else if (pen.gesture === "place" && !was) {
        // Nobody wants a row of stars.
        sheet.set(first, (sign = second));
      }
      if (sheet.get(bit) === was) sheet.set(bit, sign);
    };
    move(start);
    return { move };
  };
  return { begin, erase: (point) => isOpen(bitAt(point)) && sheet.set(bitAt(point)) };
}

/** A drag draws, or rubs out if it starts along its own mark. Going back takes a stretch back. */
export function tracingTool(pen, sheet, second) {
  const nodes = new Map();
  for (const { bit, points } of pen.spots) {
    for (const at of points) if (!nodes.has(String(at))) nodes.set(String(at), { at, ways: [] });
    const [one, other] = points.map((at) => nodes.get(String(at)));
    one.ways.push({ bit, to: other });
    other.ways.push({ bit, to: one });
  }
  const nodeAt = (point) => nearest([...nodes.values()], point, (node) => node.at);
  const begin = (start) => {
    if (!nodes.size) return {};
    const trail = [];
    let [node, dragged, sign] = [nodeAt(start), false];
    const step = ({ bit, to }) => {
      if (!dragged) sign = sheet.get(bit) === pen.sign ? undefined : pen.sign;
      if (trail.at(-1)?.bit === bit) sheet.set(bit, trail.pop().was);
      else {
        trail.push({ bit, was: sheet.get(bit) });
        if (sign || sheet.get(bit) === pen.sign) sheet.set(bit, sign);
      }
      [node, dragged] = [to, true];
    };
    const move = (point) => {
      const way = nearest(node.ways, point, ({ to }) => to.at);
      const away = distance(node.at, point);
      if (distance(way.to.at, point) < away - CELL / 4) step(way);
      else if (away > CELL) node = nodeAt(point);
    };
    const end = (point) => {
      const spot = nearest(pen.spots, start, middleOf);
      const tapped = distance(start, point) < CELL / 2 && distance(middleOf(spot), start) < 4.5;
      if (tapped && !dragged) sheet.set(spot.bit, afterTap(sheet.get(spot.bit), pen, second));
    };
    return { move, end };
  };
  const erase = (point) => nodes.get(String(point))?.ways.forEach(({ bit }) => sheet.set(bit));
  return { begin, erase };
}
