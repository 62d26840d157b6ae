// What a design's settings come to: the picture, the proofs, the command and the files.
import { ask, Latest } from "../common/api.js";
import { actionButton, copy, counted, el, fill, notes } from "../common/dom.js";
import { saveAttached } from "../common/files.js";
import { Stage } from "./stage.js";

const PREFLIGHT = {
  true: [".good", "Preflight passed"],
  false: [".bad", "Preflight failed"],
  undefined: ["", "Preflight…"],
};
const TYPING_PAUSE = 120;

export class Preview {
  #latest = new Latest();
  #offered;

  constructor(design, form) {
    this.request = { design, options: form.values };
    this.form = form;
    this.stage = new Stage(() => this.#ask(0));
    this.status = el("div.chips", { role: "status" });
    this.notes = el("div.notes");
    this.facts = el("dl");
    this.command = el("code");
    this.downloads = el("div.row", { role: "group", "aria-label": "Download" });
    const copyCommand = actionButton("Copy", () => copy(this.command.textContent, "Command"));
    this.results = el(
      "section.card.results",
      { "aria-label": "Results" },
      el("div.bar", this.status, this.downloads),
      this.notes,
      el("div.command", this.command, copyCommand),
      el("details", el("summary", "Material, lengths and time"), this.facts),
    );
    this.element = el("div.preview", this.stage.element, this.results);
  }

  /** Other settings are another job: nothing is proven of it, and no solution asked for. */
  refresh(wait = TYPING_PAUSE) {
    if (this.stage.view === "solution") this.stage.choose("wood");
    // While it is empty the card keeps its height, so that a form below it stays put.
    this.results.style.minHeight = `${this.results.offsetHeight}px`;
    this.#clear(el("span.chip", "Working…"));
    this.#ask(wait);
  }

  #ask(wait) {
    const { view, page, frame } = this.stage;
    frame.ariaBusy = "true";
    this.#latest.ask(
      "preview",
      { ...this.request, view, page },
      { wait, onPart: (job) => this.#draw(job), onError: (error) => this.#fail(error) },
    );
  }

  #clear(status) {
    fill(this.status, status);
    for (const each of [this.notes, this.facts, this.command]) fill(each);
    for (const each of this.downloads.children) each.disabled = true;
    this.stage.enlarge.disabled = true;
  }

  #draw(job) {
    this.stage.show(job);
    this.stage.enlarge.disabled = false;
    this.#settle([]);
    this.#offer(job.downloads);
    for (const each of this.downloads.children) each.disabled = job.passed === false;
    const [style, preflight] = PREFLIGHT[job.passed];
    fill(
      this.status,
      el(`span.chip${style}`, preflight),
      el("span.chip", counted(job.sheets, job.quantities.length ? "file" : "sheet")),
      el("span.chip", job.size),
    );
    fill(
      this.notes,
      job.quantities.length && quantities(job.quantities),
      notes("proven", job.proven),
      notes("warning", [...job.warnings, ...(job.findings ?? [])]),
    );
    fill(
      this.facts,
      job.facts.map(([term, fact]) => [el("dt", term), el("dd", fact)]),
    );
    this.command.textContent = job.command;
  }

  /** The buttons are kept while the formats stay the same, so that none loses the focus. */
  #offer(formats) {
    const offered = String(Object.keys(formats));
    if (offered === this.#offered) return;
    this.#offered = offered;
    fill(
      this.downloads,
      Object.entries(formats).map(([format, label]) =>
        actionButton(label, () => this.#download(format), format === "zip" ? ".primary" : ""),
      ),
    );
  }

  #fail({ problems }) {
    this.#clear(el("span.chip.bad", "Nothing to cut"));
    this.#settle(problems);
    fill(
      this.notes,
      notes(
        "problem",
        problems.map((each) => this.form.worded(each)),
      ),
    );
  }

  #settle(problems) {
    this.form.blame(problems);
    this.stage.frame.ariaBusy = this.results.style.minHeight = null;
    this.element.classList.toggle("stale", problems.length > 0);
  }

  async #download(format) {
    (await ask("download", { ...this.request, format })).files.forEach(saveAttached);
  }
}

function quantities(rows) {
  const row = (tag, cells) =>
    el(
      "tr",
      cells.map((cell) => el(tag, String(cell))),
    );
  const table = el(
    "table",
    { "aria-label": "How many of each" },
    row("th", ["File", "Part", "Quantity"]),
    rows.map((cells) => row("td", cells)),
  );
  return el("div.quantities", { tabindex: 0 }, table);
}
