// The puzzle being set, and its history. The server makes each change, one after another.
import { ask } from "./api.js";
import { recall, remember } from "./store.js";

const KEPT_ON_RELOAD = 30;

export class Draft extends EventTarget {
  board;
  past = [];
  future = [];
  #queue = Promise.resolve();

  async restore(genre) {
    const kept = recall("draft");
    if (kept) ({ past: this.past, future: this.future } = kept);
    const sample = () => ask("start", { genre });
    this.#show(await (kept ? ask("open", { text: kept.text }).catch(sample) : sample()));
  }

  /** `make` turns the board, as it is when its turn comes, into the next. */
  replace(make, onRefusal) {
    return this.#inTurn(async () => {
      const board = await make(this.board);
      if (board.text !== this.board.text) {
        this.past.push(this.board.text);
        this.future = [];
      }
      this.#show(board);
    }, onRefusal);
  }

  edit(change, onRefusal) {
    const wanted = (board) => (typeof change === "function" ? change(board) : change);
    return this.replace((board) => ask("edit", { text: board.text, ...wanted(board) }), onRefusal);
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
      if (!this[from].length) return;
      const board = await ask("open", { text: this[from].at(-1) });
      this[from].pop();
      this[to].push(this.board.text);
      this.#show(board);
    });
  }

  #inTurn(work, onRefusal) {
    const announce = (error) => this.dispatchEvent(new CustomEvent("refusal", { detail: error }));
    return (this.#queue = this.#queue.then(work).catch(onRefusal ?? announce));
  }

  #show(board) {
    this.board = board;
    const [past, future] = [this.past, this.future].map((texts) => texts.slice(-KEPT_ON_RELOAD));
    remember("draft", { text: board.text, past, future });
    this.dispatchEvent(new Event("change"));
  }
}
