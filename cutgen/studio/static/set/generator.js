// The dialog that generates a puzzle of the genre at hand.
import { Latest } from "../common/api.js";
import { titled } from "../common/controls.js";
import { actionButton, dialog, el, sentence } from "../common/dom.js";
import { Form } from "../common/form.js";
import { sizeOf } from "../common/puzzles.js";

export function generatorDialog(draft, genres, order) {
  const form = new Form(
    order
      .filter((spec) => spec.name !== "count")
      .map((spec) => (spec.name === "variant" ? { ...spec, control: "choice", help: "" } : spec)),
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

  function offerVariants() {
    const { variants } = genres.find(({ name }) => name === draft.board.genre);
    const select = input("variant");
    const options = variants.map((name) => el("option", { value: name }, titled(name)));
    select.replaceChildren(el("option", { value: "" }, "Usual"), ...options);
    if (variants.includes(form.values.variant)) select.value = form.values.variant;
    else delete form.values.variant;
    select.closest(".field").hidden = !variants.length;
  }

  const go = actionButton("Generate", generate, ".primary");
  const element = dialog("Generate a puzzle", fields, problem, el("footer", go));
  element.addEventListener("close", () => latest.cancel());
  element.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("input")) go.click();
  });
  const open = () => {
    input("size").value = form.values.size = sizeOf(draft.board);
    offerVariants();
    element.showModal();
  };
  return { element, open };
}
