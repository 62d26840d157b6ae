// One puzzle to play. The page and the studio both start here.
import { Board } from "./board.js";
import { checkAdvice, hintAdvice } from "./coach.js";
import { make, worded } from "./elements.js";
import { Hand } from "./hand.js";
import { listenToKeys, listenToPointer } from "./input.js";
import { advicePanel, commandPanel, helpPanel, penPanel } from "./panels.js";
import { CELL } from "./places.js";
import { loadProgress, progressKey, saveProgress } from "./progress.js";
import { readSheet } from "./reading.js";
import { Sheet } from "./sheet.js";
import { unseal } from "./unseal.js";

/** `onProgress` is told whether the puzzle is solved, after every change. */
export async function openPlayer(game, words, onProgress = () => {}) {
  const puzzle = await unseal(game.sealed, game.id);
  const stored = loadProgress(game.id);
  const sheet = new Sheet(puzzle.start, stored.marks, keep);
  const board = new Board(puzzle, words.grid);
  const hand = new Hand(puzzle, sheet);
  const read = () => readSheet(puzzle, sheet);
  const congratulation = { say: words.solved, mood: "solved" };
  let advice, shownAdvice;

  const takeOffer = () => {
    advice = advice.offer.take();
    hand.lift();
  };
  const ask = (advise) => read().solved || (advice = advise());
  const commands = {
    undo: () => (hand.lift(), sheet.undo()),
    redo: () => (hand.lift(), sheet.redo()),
    hint: () => (advice?.offer ? takeOffer() : ask(() => hintAdvice(puzzle, read(), sheet, words))),
    check: () => ask(() => checkAdvice(read(), sheet, words)),
    clear: () => sheet.clear() && (advice = { say: words.cleared }),
  };
  const focus = () => board.element.focus({ preventScroll: true });
  const pens = penPanel(puzzle.pens, board, hand, words, act);
  const buttons = commandPanel(commands, sheet, words, act);
  const voice = advicePanel(() => (act(takeOffer), focus()));
  const notice = make("p.notice", { role: "alert" }, words[stored.trouble]);
  const whereabouts = make("p.unseen", { "aria-live": "polite" });
  const help = helpPanel(game.rules, puzzle.pens, words);
  const panels = [pens, buttons, voice, help].map((panel) => panel.element);
  const element = make(
    "div.player",
    {},
    make("div.table", {}, board.element),
    make("div.aside", {}, panels, notice, whereabouts),
  );

  function keep() {
    const { solved } = read();
    advice = undefined;
    notice.textContent = words[saveProgress(game.id, sheet.marks, solved)] ?? "";
    onProgress(solved);
  }

  function act(change) {
    change();
    const reading = read();
    const finished = reading.solved && !hand.busy;
    const due = finished ? congratulation : advice;
    board.show(reading, finished);
    board.point(hand.cursor, [...hand.picked.values()], hand.tool.alike?.() ?? []);
    if (due !== shownAdvice) {
      board.advise((shownAdvice = due));
      voice.show(due);
    }
    pens.show();
    buttons.show();
    whereabouts.textContent = placeName(hand.cursor, puzzle.size, words);
  }

  function followOtherTab({ key }) {
    if (key !== progressKey(game.id)) return;
    advice = undefined;
    act(() => sheet.adopt(loadProgress(game.id).marks));
  }

  listenToPointer(board, hand, act);
  listenToKeys(element, board, hand, commands, act);
  // After a click on a button, the arrow keys should still move in the grid.
  element.addEventListener(
    "click",
    (event) => event.detail && event.target.closest("button") && focus(),
  );
  addEventListener("storage", followOtherTab);
  act(() => {});
  return { element, focus, close: () => removeEventListener("storage", followOtherTab) };
}

function placeName([x, y], [, height], words) {
  const named = (text, along) => worded(text, { number: Math.floor(along / CELL) + 1 });
  return named(words.row, y + height * CELL) + named(words.column, x);
}
