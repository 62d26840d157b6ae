// Pens that write numbers into the picked cells. `picked` maps the text of a point to the point.
import { cellAt, spotsByCell } from "./places.js";
import { labelKey } from "./sheet.js";

const LARGEST_LABEL = 999;

function picking(cells, picked, start) {
  const move = (point) => {
    const cell = cellAt(point);
    if (cells.has(String(cell))) picked.set(String(cell), cell);
  };
  picked.clear();
  move(start);
  return { move };
}

/** Each digit of a cell is a variable. A digit that is written twice is rubbed out. */
export function digitTool(pen, sheet, picked) {
  const cells = spotsByCell(pen);
  const digitIn = (spots) => spots?.find(({ bit }) => sheet.get(bit) === "yes");
  const open = () =>
    [...picked.keys()]
      .map((key) => cells.get(key))
      .filter((spots) => !spots.some(({ bit }) => sheet.start.get(bit) === "yes"));
  const write = (digit, small) => {
    const sign = small ? "maybe" : pen.sign;
    const due = open().filter((spots) => sign === "yes" || !digitIn(spots));
    const bits = due.map((spots) => spots.find(({ number }) => number === digit).bit);
    const again = bits.every((bit) => sheet.get(bit) === sign);
    for (const old of due.map(digitIn).filter(Boolean)) sheet.set(old.bit);
    for (const bit of bits) sheet.set(bit, again ? undefined : sign);
  };
  const erase = () => {
    for (const spots of open()) {
      for (const { bit } of digitIn(spots) ? [digitIn(spots)] : spots) sheet.set(bit);
    }
  };
  const alike = () => {
    const digit = picked.size === 1 && digitIn(cells.get([...picked.keys()][0]))?.number;
    const same = pen.spots.filter(
      ({ bit, number }) => number === digit && sheet.get(bit) === "yes",
    );
    return same.map(({ points }) => points[0]);
  };
  const keys = [...new Set(pen.spots.map(({ number }) => number))];
  const begin = (start) => picking(cells, picked, start);
  return { begin, write, erase, alike, keys, largest: keys.length };
}

/** A number names its cell's region. A drag from one copies it into empty cells. */
export function labelTool(pen, sheet, picked) {
  const cells = spotsByCell(pen);
  const spotAt = (point) => cells.get(String(cellAt(point)))?.[0];
  const numberIn = (spot) => spot.number || sheet.get(labelKey(spot.bit));
  const write = (number) => {
    const open = [...picked.values()].map(spotAt).filter((spot) => !spot.number);
    for (const { bit } of open) sheet.set(labelKey(bit), number);
  };
  const begin = (start) => {
    const stroke = picking(cells, picked, start);
    const copied = spotAt(start) && numberIn(spotAt(start));
    const move = (point) => {
      const spot = spotAt(point);
      picking(cells, picked, point);
      if (spot && !numberIn(spot)) write(copied);
    };
    return copied ? { move } : stroke;
  };
  const keys = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0];
  return { begin, write, erase: () => write(), keys, largest: LARGEST_LABEL };
}
