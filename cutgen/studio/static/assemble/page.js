// Pieces and a target, and the ways in which the one fills the other.
import { followHistory, fromAddress, toAddress, toQuery } from "../common/address.js";
import { Latest } from "../common/api.js";
import { actionButton, button, copy, el, fill, heading, notes, picture } from "../common/dom.js";
import { save } from "../common/files.js";
import { Form } from "../common/form.js";

const FIRST_PIECES = "tangram";
const TYPING_PAUSE = 250;
const FOR_MAKING = ["pieces", "into", "one-sided"];

export function assemblePage({ assemble }) {
  const specs = assemble.map((spec) =>
    spec.name === "pieces" ? { ...spec, default: FIRST_PIECES } : spec,
  );
  const form = new Form(specs, fromAddress(specs), () => {
    toAddress(form.values);
    count(TYPING_PAUSE);
  });
  const latest = new Latest();
  const [frame, said, command] = [el("div.frame"), el("div.notes"), el("code")];
  const status = el("div.chips", { role: "status" });
  let result;

  function make() {
    const kept = Object.entries(form.values).filter(([name]) => FOR_MAKING.includes(name));
    location.assign(`/make/pieces${toQuery(Object.fromEntries(kept))}`);
  }
  const saver = button("Save picture", () => save(result.name, result.svg));
  const maker = button("Make these pieces", make, ".primary");

  async function count(wait) {
    for (const each of [frame, said, command]) fill(each);
    saver.disabled = maker.disabled = true;
    frame.ariaBusy = "true";
    fill(status, el("span.chip", "Searching…"));
    const onPart = ({ done, total }) =>
      total && fill(status, el("span.chip", `Searching… ${Math.floor((100 * done) / total)}%`));
    const options = { pieces: FIRST_PIECES, ...form.values };
    const found = await latest.ask("assemble", { options }, { wait, onPart, onError: fail });
    if (found) show((result = found));
  }

  function show({ solutions, verdict, pieces, how, warnings, svg }) {
    form.blame([]);
    fill(frame, picture(svg, verdict)).ariaBusy = null;
    const words = verdict[0].toUpperCase() + verdict.slice(1);
    fill(status, el(`span.chip${solutions ? ".good" : ".bad"}`, words), el("span.chip", pieces));
    fill(said, notes(solutions ? "proven" : "warning", [how]), notes("warning", warnings));
    command.textContent = result.command;
    saver.disabled = false;
    maker.disabled = !solutions;
  }

  function fail({ problems }) {
    form.blame(problems);
    frame.ariaBusy = null;
    fill(status, el("span.chip.bad", "Not counted"));
    const worded = problems.map((each) => form.worded(each));
    fill(said, notes("problem", worded));
  }

  followHistory(specs, form.values);
  form.takeDropsOn(document.documentElement);
  count(0);
  const copier = actionButton("Copy", () => copy(command.textContent, "Command"));
  const results = el(
    "section.card.results",
    { "aria-label": "Results" },
    el("div.bar", status, el("div.row", saver, maker)),
    said,
    el("div.command", command, copier),
  );
  return [
    heading("Assemble pieces", "Drop an SVG or a DXF here, and learn whether your puzzle is unique."),
    el(
      "div.make",
      el("section.card.settings", { "aria-label": "Settings" }, form.fields()),
      el("div.preview", el("section.card.stage", frame), results),
    ),
  ];
}
