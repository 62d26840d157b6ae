// The puzzle being set, and its history. The server makes each change, one after another.
import { ask } from "../common/api.js";
import { whenOutdated } from "../common/store.js";
import * as shelf from "./shelf.js";

export class Draft extends EventTarget {
  key;
  board;
  past = [];
  future = [];
  #seen;
  #queue = Promise.resolve();

  /** If this fails, nothing that is stored has changed. */
  async restore(genre) {
    const kept = shelf.current();
    if (kept) await this.#open(kept);
    else this.#begin(await ask("start", { genre }), true);
    whenOutdated(() => this.#inTurn(() => {}));
  }

  /** `make` turns the board, as it is when its turn comes, into the next. */
  change(make, onRefusal) {
    return this.#inTurn(async () => {
      const board = await make(this.board);
      if (board.text === this.board.text) return this.#show(board);
      this.past.push(this.board.text);
      this.future = [];
      this.#keep(board);
    }, onRefusal);
  }

  edit(change, onRefusal) {
    const wanted = (board) => (typeof change === "function" ? change(board) : change);
    return this.change((board) => ask("edit", { text: board.text, ...wanted(board) }), onRefusal);
  }

  /** As `change`, but what is made is another puzzle, and this one stays among the recent ones. */
  begin(make, { sample = false, onRefusal } = {}) {
    return this.#inTurn(async () => this.#begin(await make(this.board), sample), onRefusal);
  }

  /** Goes on with a recent puzzle. */
  resume(key) {
    return this.#inTurn(() => this.#resume(key));
  }

  undo() {
    return this.#travel("past", "future");
  }

  redo() {
    return this.#travel("future", "past");
  }

  /** The board once the changes already asked for are made. */
  async settled() {
    await this.#queue;
    return this.board;
  }

  #travel(from, to) {
    return this.#inTurn(async () => {
      const step = this[from].at(-1);
      if (step === undefined) return;
      if (step.key) return this.#resume(step.key, to);
      const board = await ask("open", { text: step });
      this[from].pop();
      this[to].push(this.board.text);
      this.#keep(board);
    });
  }

  /** `back` is the side of its history that is to lead to the puzzle that is left. */
  async #resume(key, back) {
    const kept = shelf.read(key);
    if (!kept) throw new Error("that puzzle has been removed");
    const board = await ask("open", { text: kept.text });
    const left = this.key;
    this.#take(kept);
    if (back && this[back].at(-1)?.key !== left) this[back].push({ key: left });
    this.#keep(board, kept.sample);
  }

  #begin(board, sample) {
    this.past = this.key ? [{ key: this.key }] : [];
    this.future = [];
    this.key = shelf.newKey();
    this.#keep(board, sample);
    shelf.dropOldSamples();
  }

  async #open(kept) {
    const board = await ask("open", { text: kept.text });
    this.#take(kept);
    this.#show(board);
  }

  #take(kept) {
    this.#seen = version(kept);
    ({ key: this.key, past: this.past, future: this.future } = kept);
  }

  /** Work starts from what is stored, which another page may have changed. */
  #inTurn(work, onRefusal) {
    const announce = (error) => this.dispatchEvent(new CustomEvent("refusal", { detail: error }));
    const catchUp = () => {
      const kept = this.key && shelf.currentOfTab();
      if (kept && (kept.key !== this.key || version(kept) !== this.#seen)) return this.#open(kept);
    };
    this.#queue = this.#queue.then(catchUp).then(work);
    return (this.#queue = this.#queue.catch(onRefusal ?? announce));
  }

  #keep(board, sample = false) {
    const kept = shelf.read(this.key);
    // Another tab wrote while the server was at work here, so both versions stay.
    if (kept && version(kept) !== this.#seen) this.key = shelf.newKey();
    shelf.write({ key: this.key, text: board.text, past: this.past, future: this.future, sample });
    this.#seen = version(shelf.read(this.key));
    this.#show(board);
  }

  #show(board) {
    this.board = board;
    shelf.makeCurrent(this.key);
    this.dispatchEvent(new Event("change"));
  }
}

function version({ text, past, future }) {
  return JSON.stringify([text, past, future]);
}
