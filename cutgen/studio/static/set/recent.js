// The list of recent puzzles.
import { ask } from "../common/api.js";
import { button, dialog, el, fill, picture } from "../common/dom.js";
import { save } from "../common/files.js";
import { describe } from "../common/puzzles.js";
import * as shelf from "./shelf.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function recentDialog(draft, genres) {
  const list = el("ul.recent");
  const element = dialog("Recent puzzles", list);

  function row({ key, text, at }) {
    const choose = button("Opening…", () => (draft.resume(key), element.close()), ".choice");
    const remove = () => {
      if (!confirm("Remove this puzzle for good?")) return;
      shelf.remove(key);
      item.remove();
    };
    const here = key === draft.key;
    const when = el("small", here ? "Open here" : at && WHEN.format(at));
    const item = el(
      "li",
      choose,
      !here && button("×", remove, ".quiet", { "aria-label": "Remove" }),
    );
    ask("open", { text }).then(
      (board) => {
        const name = describe({ ...board, ...shelf.typed(key) }, genres);
        fill(choose, picture(board.svg, ""), el("span", name, when));
      },
      (error) => {
        const words = el(
          "span",
          "Save its text",
          el("small", `It does not open: ${error.message}`),
        );
        choose.replaceWith(button(words, () => save("puzzle.toml", text), ".choice"));
      },
    );
    return item;
  }

  async function open() {
    await draft.settled();
    const listed = shelf
      .everything()
      .filter((kept) => shelf.holdsWork(kept) || kept.key === draft.key);
    fill(list, listed.map(row));
    element.showModal();
  }
  return { element, open };
}
