// Playing the puzzle that is being set, with the player of `convert --to html`.
import { ask } from "../common/api.js";
import { dialog } from "../common/dom.js";
import { openPlayer } from "../play/player.js";

export async function play({ text }) {
  const { game, words } = await ask("play", { text });
  const player = await openPlayer(game, words);
  const element = dialog(game.title, player.element);
  element.classList.add("playing");
  // The editor behind it has an undo of its own.
  element.addEventListener("keydown", (event) => event.stopPropagation());
  element.addEventListener("close", () => (player.close(), element.remove()));
  document.body.append(element);
  element.showModal();
  player.focus();
}
