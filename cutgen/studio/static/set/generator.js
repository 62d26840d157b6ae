// The dialog that generates a puzzle of the genre at hand.
import { Latest } from "../common/api.js";
import { actionButton, dialog, el, sentence } from "../common/dom.js";
import { Form } from "../common/form.js";
import { sizeOf } from "../common/puzzles.js";

export function generatorDialog(draft, order) {
  const form = new Form(
    order.filter((spec) => spec.name !== "count"),
    {},
  );
  const latest = new Latest();
  const problem = el("p.problem", { role: "alert" });
  const fields = form.fields();
  const input = (name) => fields.querySelector(`[name=${name}]`);

  function blame(problems) {
    problem.textContent = form
      .blame(problems)
      .map((each) => sentence(form.worded(each)))
      .join("\n");
  }

  async function generate() {
    blame([]);
    const board = await latest.ask(
      "generate",
      { genre: draft.board.genre, order: form.values },
      {
        onError: ({ problems }) => blame(problems),
      },
    );
    if (!board) return;
    draft.begin(() => board);
    element.close();
    // Next time gives another puzzle.
    input("seed").value = form.values.seed = String(BigInt(input("seed").value || 1) + 1n);
  }

  const go = actionButton("Generate", generate, ".primary");
  const element = dialog("Generate a puzzle", fields, problem, el("footer", go));
  element.addEventListener("close", () => latest.cancel());
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input")) go.click();
  });
  const open = () => {
    input("size").value = form.values.size = sizeOf(draft.board);
    element.showModal();
  };
  return { element, open };
}
