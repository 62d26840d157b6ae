// The Booklet page: its contents and settings, and the press that prints them.
import { button, el, fill, heading, sentence } from "./dom.js";
import { opener } from "./files.js";
import { Form, titled } from "./form.js";
import { addOwnPuzzles, freshSection, loadPlan, savePlan } from "./plan.js";
import { Press } from "./press.js";

const EVERYDAY = [
  "title",
  "subtitle",
  "author",
  "seed",
  "paper",
  "per-page",
  "hints",
  "answer-key",
  "fold",
  "mono",
];

export function bookletPage(catalogue) {
  const plan = loadPlan();
  const list = el("ol.sections");
  const press = new Press(plan, blame);
  const settings = new Form(catalogue.booklet, plan.settings, changed);
  let forms = [];

  function changed() {
    savePlan(plan);
    press.review();
  }

  function blame(error) {
    const inSection = Number.isInteger(error?.section);
    settings.blame(inSection ? null : error);
    forms.forEach((form, index) => {
      const own = index === error?.section ? error : null;
      const homeless = !form?.blame(own) && own;
      list.children[index].querySelector(".of-section").textContent = homeless
        ? sentence(own.message)
        : "";
    });
  }

  /** After the list is rebuilt, the keyboard stays with the section that was worked on. */
  function rearranged(focusAt) {
    plan.sections = plan.sections.filter((section) => section.own?.length !== 0);
    draw();
    changed();
    (list.children[focusAt] ?? adders).querySelector("select, input, button").focus();
  }

  function draw() {
    forms = plan.sections.map((section) => sectionForm(section, catalogue, changed));
    fill(list, plan.sections.map(row));
  }

  function row(section, index) {
    const move = (to) => () => {
      const [taken] = plan.sections.splice(index, 1);
      if (to !== null) plan.sections.splice(to, 0, taken);
      rearranged(to ?? index);
    };
    const tool = (face, label, act) =>
      button(face, act, ".quiet", { "aria-label": `${label} section ${index + 1}` });
    const up = tool("↑", "Move up", move(index - 1));
    up.disabled = !index;
    const content = section.own
      ? ownPuzzles(section, () => rearranged(index))
      : forms[index].fields();
    const title =
      section.design && catalogue.designs.find(({ name }) => name === section.design).title;
    return el(
      "li",
      el("div", title && el("h3", title), content, el("p.problem.of-section")),
      el("div.tools", up, tool("×", "Remove", move(null))),
    );
  }

  const add = (section) => rearranged(plan.sections.push(section) - 1);
  const chooser = opener(
    "Add your own puzzles",
    (...boards) => rearranged(addOwnPuzzles(plan, boards).sections.length - 1),
    { many: true },
  );
  const unused = () =>
    catalogue.genres.find(
      ({ name }) => !plan.sections.some((each) => each.options?.genre === name),
    );
  const adders = el(
    "div.row",
    button("+ New puzzles", () => add(freshSection((unused() ?? catalogue.genres[0]).name))),
    button("+ Your own…", () => chooser.showModal()),
    catalogue.designs
      .filter((design) => design.inBooklets)
      .map(({ name, title }) => button(`+ ${title}`, () => add({ design: name, options: {} }))),
  );
  // The Set page, open beside this one, has added a puzzle.
  addEventListener("storage", ({ key }) => {
    if (key !== "cutgen.booklet") return;
    plan.sections = loadPlan().sections;
    draw();
    press.review();
  });

  draw();
  press.review();
  const names = catalogue.booklet.map((spec) => spec.name);
  return [
    heading("Print a booklet", "Rules in front, solutions at the back, and every puzzle proven."),
    el(
      "div.booklet",
      el(
        "div.side",
        el("section.card", el("h2", "Contents"), list, adders),
        el(
          "section.card.book",
          el("h2", "The book"),
          settings.folded(names, EVERYDAY, "More settings"),
        ),
      ),
      press.element,
    ),
    chooser,
  ];
}

function sectionForm(section, { designs, genres, twins, order }, onChange) {
  if (section.own) return null;
  if (section.design) {
    return new Form(
      designs.find(({ name }) => name === section.design).fields,
      section.options,
      onChange,
    );
  }
  const labels = Object.fromEntries([
    ...genres.map(({ name, title }) => [name, title]),
    ...twins.map((name) => [name, `Twins: ${titled(name)}`]),
  ]);
  const genre = {
    name: "genre",
    control: "choice",
    choices: Object.keys(labels),
    labels,
    required: true,
  };
  const [size, ...rest] = ["size", "difficulty", "count"].map((name) =>
    order.find((spec) => spec.name === name),
  );
  return new Form([genre, { ...size, hint: "usual" }, ...rest], section.options, onChange);
}

function ownPuzzles({ own }, onChange) {
  const chip = ({ label }, index) => {
    const remove = () => (own.splice(index, 1), onChange());
    return el(
      "span.chip",
      label,
      button("×", remove, ".quiet", { "aria-label": `Remove ${label}` }),
    );
  };
  return [el("h3", "Your own puzzles"), el("div.chips", own.map(chip))];
}
