// Mouse, touch and keyboard. `act` runs a change and then redraws.

const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };

export function listenToPointer(board, hand, act) {
  const { element } = board;
  let pointer;
  const during = (change) => (event) => event.pointerId === pointer && act(() => change(event));
  const drop = () => ((pointer = null), hand.drop());
  element.oncontextmenu = (event) => event.preventDefault();
  element.onpointerdown = (event) => {
    // A second finger means to zoom.
    if (!event.isPrimary) return act(drop);
    element.setPointerCapture((pointer = event.pointerId));
    element.focus({ preventScroll: true });
    act(() => hand.press(board.pointOf(event), event.button === 2));
  };
  element.onpointermove = during((event) => hand.drag(board.pointOf(event)));
  element.onpointerup = during(() => ((pointer = null), hand.lift()));
  element.onpointercancel = during(drop);
}

/** Arrows and Space belong to the grid. The other keys work anywhere in the player. */
export function listenToKeys(player, board, hand, commands, act) {
  const { element } = board;
  // The cursor is for those who use the keyboard.
  player.addEventListener("pointerdown", () => element.classList.add("pointed"));
  player.addEventListener("keydown", (event) => {
    element.classList.remove("pointed");
    const change = (event.target === element && gridKey(event, hand)) || key(event, hand, commands);
    if (!change) return;
    event.preventDefault();
    act(change);
  });
  const lift = () => hand.busy && act(() => hand.lift());
  element.addEventListener("keyup", (event) => event.key === "Shift" && lift());
  element.addEventListener("blur", lift);
}

function gridKey(event, hand) {
  if (event.ctrlKey || event.metaKey || event.altKey) return null;
  if (event.key in ARROWS) return () => hand.step(ARROWS[event.key], event.shiftKey);
  if (![" ", "Enter"].includes(event.key)) return null;
  return () => (hand.press(hand.cursor, event.shiftKey), hand.lift());
}

function key(event, hand, { undo, redo, hint, check }) {
  const name = event.key.toLowerCase();
  if (event.altKey) return null;
  if (event.ctrlKey || event.metaKey) return { z: event.shiftKey ? redo : undo, y: redo }[name];
  // Shift changes what a digit's key types, and on a French keyboard it is needed for the digit.
  const digit = /^\d$/.test(name) ? name : /^Digit(\d)$/.exec(event.code)?.[1];
  if (digit) return () => hand.write(Number(digit), { small: event.shiftKey && digit !== name });
  if (["backspace", "delete"].includes(name)) return () => hand.erase();
  return { p: () => hand.take(hand.held + 1), h: hint, c: check }[name];
}
