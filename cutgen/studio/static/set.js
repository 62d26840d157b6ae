// The Set page: the editor, the test-solver, and the ways in and out.
import { ask, Latest } from "./api.js";
import { actionButton, button, copy, dialog, el, fill, heading, sentence, toast } from "./dom.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { opener, save, saveAttached } from "./files.js";
import { field, Form } from "./form.js";
import { addOwnPuzzles, loadPlan, savePlan } from "./plan.js";
import { Solver } from "./solver.js";

const KEYS = [
  ["Arrows", "Move, also to the places outside the grid"],
  ["0–9, ?, letters", "Write a clue; keys in quick succession make one"],
  ["X and O", "A dark cell and a dot"],
  ["N", "Start a region at the cursor"],
  ["Shift+arrows", "Grow the region at the cursor"],
  ["Backspace", "Erase"],
  ["Ctrl+Z, Ctrl+Y", "Undo and redo"],
];

export async function setPage({ genres, order }) {
  const draft = new Draft();
  const editor = new Editor(draft, genres);
  const solver = new Solver(draft, editor);
  const about = aboutCard(draft, genres);
  const chooser = opener("Open a puzzle", (board) => draft.replace(() => board));
  const generator = generatorDialog(draft, order);
  const clear = () =>
    draft.replace((board) => ask("start", { genre: board.genre, size: sizeOf(board) }));
  await draft.restore("heyawake");
  addEventListener("keydown", (event) => travel(event, draft));
  return [
    heading(
      "Set a puzzle",
      "Every edit is test-solved. Your work stays in this browser.",
      button("Empty grid", clear),
      button("Generate…", generator.open),
      button("Open…", () => chooser.showModal()),
    ),
    el("div.set", editor.element, el("div.side", solver.element, about, savingCard(draft))),
    chooser,
    generator.element,
  ];
}

function sizeOf(board) {
  return `${board.width}x${board.height}`;
}

function travel(event, draft) {
  const key = event.key.toLowerCase();
  const typing = event.target.matches("input, textarea");
  if (!(event.ctrlKey || event.metaKey) || event.altKey || typing || !["y", "z"].includes(key))
    return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) draft.redo();
  else draft.undo();
}

function aboutCard(draft, genres) {
  const labels = Object.fromEntries(genres.map(({ name, title }) => [name, title]));
  const choices = Object.keys(labels);
  const takeSample = (name) => {
    draft.replace(() => ask("start", { genre: name }));
    toast("Here is a sample. Undo brings back your last puzzle.");
  };
  const spec = { name: "genre", control: "choice", required: true, choices, labels };
  const genre = field(spec, choices[0], takeSample);
  const typed = ["size", "title", "author"].map((name) => {
    const made = field({ name, control: name === "size" ? "size" : "text" }, "", () => {});
    const refuse = (error) => (made.problem.textContent = sentence(error.message));
    made.input.addEventListener("change", () => draft.edit({ [name]: made.input.value }, refuse));
    return made;
  });
  const fields = [genre, ...typed];
  const rules = el("ul");
  let shown = {};
  draft.addEventListener("change", () => {
    const values = { ...draft.board, size: sizeOf(draft.board) };
    for (const { input, problem } of fields) {
      problem.textContent = "";
      // An answer that arrives while the user is typing in the next field must not wipe it.
      const inUse = input === document.activeElement && values[input.name] === shown[input.name];
      if (!inUse) input.value = values[input.name];
    }
    shown = values;
    fill(
      rules,
      genres.find(({ name }) => name === values.genre).rules.map((rule) => el("li", rule)),
    );
  });
  return el(
    "section.card",
    { "aria-label": "The puzzle" },
    el(
      "div.fields.pairs",
      fields.map((each) => each.element),
    ),
    el("details", el("summary", "Rules"), rules),
    el(
      "details",
      el("summary", "Keys"),
      el(
        "dl",
        KEYS.map(([keys, use]) => [el("dt", keys), el("dd", use)]),
      ),
    ),
  );
}

function savingCard(draft) {
  const action = (label, work, style) =>
    actionButton(label, async () => work(await draft.settled()), style);
  const toBooklet = (board) => {
    savePlan(addOwnPuzzles(loadPlan(), [board]));
    toast("Added to the booklet.");
  };
  return el(
    "section.card.row",
    { "aria-label": "Save" },
    action("Save file", ({ genre, text }) => save(`${genre}.toml`, text), ".primary"),
    action("Copy link", async ({ text }) => copy((await ask("link", { text })).link, "Link")),
    action("PDF", async ({ text }) => (await ask("handout", { text })).files.forEach(saveAttached)),
    action("Add to the booklet", toBooklet),
    action("Make it in wood", ({ text }) =>
      location.assign(`/make/grid?${new URLSearchParams({ puzzle: text })}`),
    ),
  );
}

function generatorDialog(draft, order) {
  const form = new Form(
    order.filter((spec) => spec.name !== "count"),
    {},
  );
  const latest = new Latest();
  const problem = el("p.problem", { role: "alert" });
  const fields = form.fields();
  const input = (name) => fields.querySelector(`[name=${name}]`);

  async function generate() {
    form.blame();
    problem.textContent = "";
    const board = await latest.ask(
      "generate",
      { genre: draft.board.genre, order: form.values },
      {
        onError: (error) => form.blame(error) || (problem.textContent = sentence(error.message)),
      },
    );
    if (!board) return;
    draft.replace(() => board);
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
