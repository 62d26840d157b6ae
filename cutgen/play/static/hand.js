// The player's hand: the pen that it holds, where it is, and the stroke or number under way.
import { paintingTool, tracingTool } from "./drawing.js";
import { CELL, between, cellAt } from "./places.js";
import { digitTool, labelTool } from "./writing.js";

const SPELLING_MS = 900;

export class Hand {
  picked = new Map();
  held = 0;
  #pens;
  #size;
  #sheet;
  #tools;
  #at;
  #stroke;
  #spelt;

  constructor({ pens, size }, sheet) {
    [this.#pens, this.#size, this.#sheet] = [pens, size, sheet];
    this.#tools = pens.map((pen, index) => {
      if (pen.gesture === "write") return digitTool(pen, sheet, this.picked);
      if (pen.gesture === "label") return labelTool(pen, sheet, this.picked);
      const second = index === pens.length - 2 ? pens.at(-1).sign : undefined;
      return (pen.gesture === "trace" ? tracingTool : paintingTool)(pen, sheet, second);
    });
    this.#at = [0, -size[1] * CELL];
  }

  get tool() {
    return this.#tools[this.held];
  }

  /** The nearest corner or middle of a cell, whichever the pen goes by. */
  get cursor() {
    const inset = Math.abs(this.#pens[this.held].spots[0]?.points[0][0] ?? 0) % CELL;
    const [width, height] = this.#size.map((cells) => cells * CELL);
    const [x, y] = inset ? cellAt(this.#at) : cellAt(this.#at).map((each) => each - CELL / 2);
    const within = (value, low, high) => Math.min(Math.max(value, low + inset), high - inset);
    return [within(x, 0, width), within(y, -height, 0)];
  }

  get busy() {
    return Boolean(this.#stroke);
  }

  take(index) {
    this.lift();
    this.held = index % this.#pens.length;
    if (!this.tool.write) this.picked.clear();
  }

  press(point, otherPen = false) {
    this.lift();
    const index = otherPen ? this.held + (this.held < this.#pens.length - 1 ? 1 : -1) : this.held;
    this.#at = point;
    this.#stroke = this.#tools[index].begin(point);
  }

  drag(point) {
    for (const each of between(this.#at, point)) this.#stroke?.move?.(each);
    this.#at = point;
  }

  lift() {
    this.#stroke?.end?.(this.#at);
    this.#stroke = this.#spelt = null;
    this.#sheet.settle();
  }

  drop() {
    this.#stroke = this.#spelt = null;
    this.#sheet.revert();
  }

  /** One cell on, as by an arrow key. */
  step([across, down], dragging) {
    const from = this.cursor;
    if (!dragging) this.lift();
    else if (!this.busy) this.press(from);
    this.#at = [from[0] + across * CELL, from[1] + down * CELL];
    const to = this.cursor;
    this.#at = from;
    this.drag(to);
    if (!dragging && this.tool.write) this.tool.begin(to);
  }

  /** With `spelling`, digits in quick succession make one number. */
  write(digit, { small = false, spelling = true } = {}) {
    if (!this.tool.write) return;
    const before = this.#spelt;
    const longer =
      spelling && Date.now() - before?.time < SPELLING_MS && before.number * 10 + digit;
    const continues = longer && longer <= this.tool.largest;
    const number = continues ? longer : digit;
    this.lift();
    if (!number || number > this.tool.largest) return;
    if (continues && before.changed) this.#sheet.undo();
    if (!this.picked.size) this.tool.begin(this.cursor);
    this.tool.write(number, small);
    this.#spelt = { number, time: Date.now(), changed: this.#sheet.settle() };
  }

  erase() {
    this.tool.erase(this.cursor);
    this.lift();
  }
}
