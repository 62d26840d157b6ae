// One design: its form, which the address mirrors, and its preview.
import { followHistory, fromAddress, toAddress } from "../common/address.js";
import { button, el, heading } from "../common/dom.js";
import { Form } from "../common/form.js";
import { Preview } from "./preview.js";

const EVERYDAY = ["material", "kerf", "profile", "inscription", "copies", "sheet"];
const GIFT = ["logo", "font", "names", "labels", "decoration", "box", "cards", "maker"];
const MOST_UNFOLDED = 5;

export function makePage({ designs, shop }, name) {
  const design = designs.find((each) => each.name === name);
  const specs = [...design.fields, ...shop];
  const form = new Form(specs, fromAddress(specs), () => {
    toAddress(form.values);
    preview.refresh();
  });
  const preview = new Preview(name, form);
  const names = (fields) => fields.map((each) => each.name);
  const gift = names(shop).filter((each) => GIFT.includes(each));
  const others = names(shop).filter((each) => !GIFT.includes(each) && !EVERYDAY.includes(each));
  const settings = el(
    "section.card.settings",
    { "aria-label": "Settings" },
    design.fields.length && [el("h2", "Design"), designFields(form, names(design.fields))],
    el("h2", "Workshop"),
    form.fields(EVERYDAY),
    form.folded(gift, [], "Gift options"),
    form.folded(others, [], "More workshop options"),
    el(
      "div.row",
      button("Reset all", () => location.assign(location.pathname)),
    ),
  );
  followHistory(specs, form.values);
  form.takeDropsOn(document.documentElement);
  preview.refresh(0);
  return [heading(design.title, design.summary), el("div.make", settings, preview.element)];
}

/** A design declares its usual options first. A single one more is not worth a fold. */
function designFields(form, names) {
  if (names.length <= MOST_UNFOLDED + 1) return form.fields(names);
  return form.folded(names, names.slice(0, MOST_UNFOLDED), "More design options");
}
