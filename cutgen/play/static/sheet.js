// What the player has written, with undo. A variable's number holds "yes", "no" or "maybe".

/** The key that holds the number written in a cell. */
export const labelKey = (cell) => `n${cell}`;

export class Sheet {
  #past = [];
  #future = [];
  #settled;
  #onSettle;

  /** `start` is what the puzzle itself shows, which cannot be changed. */
  constructor(start, marks, onSettle) {
    this.start = new Map(start);
    this.#onSettle = onSettle;
    this.adopt(marks);
  }

  get(key) {
    return this.start.get(key) ?? this.marks[key];
  }

  /** Without a value it rubs out. Changes make one step of the undo when they are settled. */
  set(key, value) {
    if (this.start.has(key)) return;
    if (value) this.marks[key] = value;
    else delete this.marks[key];
  }

  settle() {
    const keys = Object.keys({ ...this.marks, ...this.#settled });
    if (keys.every((key) => this.marks[key] === this.#settled[key])) return false;
    this.#past.push(this.#settled);
    this.#future = [];
    this.#become(this.marks);
    return true;
  }

  /** Back to what was last settled. */
  revert() {
    this.marks = { ...this.#settled };
  }

  /** Marks from elsewhere, which begin a new history. */
  adopt(marks) {
    [this.#settled, this.#past, this.#future] = [marks, [], []];
    this.revert();
  }

  clear() {
    this.marks = {};
    return this.settle();
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.#settled);
    this.#become(from.pop());
  }

  #become(marks) {
    this.#settled = marks;
    this.revert();
    this.#onSettle();
  }
}
