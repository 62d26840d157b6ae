// One design: its form, its preview and its files.
import { ask, Latest } from "./api.js";
import {
  actionButton,
  button,
  copy,
  counted,
  el,
  fill,
  heading,
  notes,
  picture,
  segments,
  toast,
} from "./dom.js";
import { saveAttached } from "./files.js";
import { Form, titled } from "./form.js";

const EVERYDAY = ["material", "kerf", "paper", "copies", "sheet"];
const VIEWS = { picture: "Picture", sheet: "Cut sheet", solution: "Solution" };
const FORMATS = { dxf: "DXF", svg: "SVG", pdf: "PDF", zip: "All as a zip" };
const TYPING_PAUSE = 120;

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

class Preview {
  #latest = new Latest();
  #view = "picture";
  #sheet = 0;
  #drawn;

  constructor(design, form) {
    this.request = { design, options: form.values };
    this.form = form;
    this.views = segments("View", VIEWS, (view) => this.#show(view, this.#sheet));
    this.frame = el("div.frame");
    this.place = el("span");
    const turn = (by) => () => this.#show("sheet", this.#sheet + by);
    this.pager = el(
      "div.row.pager",
      { hidden: "" },
      button("‹", turn(-1), "", { "aria-label": "Previous sheet" }),
      this.place,
      button("›", turn(1), "", { "aria-label": "Next sheet" }),
    );
    this.status = el("div.chips", { role: "status" });
    this.notes = el("div.notes");
    this.facts = el("dl");
    this.command = el("code");
    this.downloads = Object.entries(FORMATS).map(([format, label]) =>
      actionButton(label, () => this.#download(format), format === "zip" ? ".primary" : ""),
    );
    const copyCommand = actionButton("Copy", () => copy(this.command.textContent, "Command"));
    this.element = el(
      "div.preview",
      el("section.card.stage", el("div.bar", this.views, this.pager), this.frame),
      el(
        "section.card.results",
        { "aria-label": "Results" },
        el(
          "div.bar",
          this.status,
          el("div.row", { role: "group", "aria-label": "Download" }, this.downloads),
        ),
        this.notes,
        el("div.command", this.command, copyCommand),
        el("details", el("summary", "Material, lengths and time"), this.facts),
      ),
    );
  }

  /** Other settings are another puzzle, whose solution has not been asked for. */
  refresh(wait = TYPING_PAUSE) {
    this.#show(this.#view === "solution" ? "picture" : this.#view, this.#sheet, wait);
  }

  async #show(view, sheet, wait = 0) {
    [this.#view, this.#sheet] = [view, sheet];
    this.views.choose(view);
    this.frame.ariaBusy = "true";
    await this.#latest.ask(
      "preview",
      { ...this.request, view, sheet },
      {
        wait,
        onPart: (job) => this.#draw(job),
        onError: (error) => this.#fail(error),
      },
    );
  }

  #draw(job) {
    if (job.svg !== this.#drawn) fill(this.frame, picture((this.#drawn = job.svg), job.title));
    this.#settle(null, job.passed !== false);
    this.#sheet = job.sheet;
    this.views.lastChild.hidden = !job.hasSolution;
    this.pager.hidden = this.#view !== "sheet" || job.sheets === 1;
    this.place.textContent = `Sheet ${job.sheet + 1} of ${job.sheets}`;
    const [style, preflight] = {
      true: [".good", "Preflight passed"],
      false: [".bad", "Preflight failed"],
      undefined: ["", "Preflight…"],
    }[job.passed];
    fill(
      this.status,
      el(`span.chip${style}`, preflight),
      el("span.chip", counted(job.sheets, "sheet")),
      el("span.chip", job.size),
    );
    fill(
      this.notes,
      notes("proven", job.proven),
      notes("warning", [...job.warnings, ...(job.findings ?? [])]),
    );
    fill(
      this.facts,
      job.facts.map(([term, fact]) => [el("dt", term), el("dd", fact)]),
    );
    this.command.textContent = job.command;
  }

  #fail(error) {
    this.#settle(error, false);
    fill(this.status, el("span.chip.bad", "Nothing to cut"));
    const field = error.field ? `${titled(error.field)}: ` : "";
    fill(this.notes, notes("problem", [field + error.message]));
  }

  #settle(error, ready) {
    this.form.blame(error);
    this.frame.ariaBusy = null;
    this.element.classList.toggle("stale", Boolean(error));
    for (const each of this.downloads) each.disabled = !ready;
  }

  async #download(format) {
    (await ask("download", { ...this.request, format })).files.forEach(saveAttached);
  }
}
