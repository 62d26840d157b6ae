// One design: its form, which the address mirrors, and its preview.
import { button, el, heading, toast } from "../common/dom.js";
import { Form } from "../common/form.js";
import { Preview } from "./preview.js";

const EVERYDAY = ["material", "kerf", "paper", "copies", "sheet"];

export function makePage({ designs, shop }, name) {
  const design = designs.find((each) => each.name === name);
  const specs = [...design.fields, ...shop];
  const form = new Form(specs, fromAddress(specs), () => {
    history.replaceState(null, "", location.pathname + toQuery(form.values));
    preview.refresh();
  });
  const preview = new Preview(name, form);
  const names = (fields) => fields.map((each) => each.name);
  const settings = el(
    "section.card.settings",
    { "aria-label": "Settings" },
    design.fields.length && [el("h2", "Design"), form.fields(names(design.fields))],
    el("h2", "Workshop"),
    form.folded(names(shop), EVERYDAY, "More workshop options"),
    el(
      "div.row",
      button("Reset all", () => location.assign(location.pathname)),
    ),
  );
  // Steps of the history that differ in a "#" share this page, though not their settings.
  addEventListener("popstate", () => {
    if (toQuery(fromAddress(specs)) !== toQuery(form.values)) location.reload();
  });
  preview.refresh(0);
  return [heading(design.title, design.summary), el("div.make", settings, preview.element)];
}

function fromAddress(specs) {
  const values = {};
  for (const [name, value] of new URLSearchParams(location.search)) {
    if (!specs.some((spec) => spec.name === name)) toast(`There is no option “${name}” here.`);
    else if (value) values[name] = value;
  }
  return values;
}

function toQuery(values) {
  const query = String(new URLSearchParams(values));
  return query && `?${query}`;
}
