// Making the booklet: its progress, its first pages and its files.
import { Latest } from "../common/api.js";
import { button, counted, el, fill, notes, picture } from "../common/dom.js";
import { saveAttached } from "../common/files.js";
import { asRequest, withLabels } from "./plan.js";

const DOWNLOADS = {
  "booklet.pdf": "Download the PDF",
  "booklet-cover.pdf": "Cover",
  "booklet-answers.pdf": "Answer key",
  "booklet.toml": "Recipe",
};
const TYPING_PAUSE = 150;

export class Press {
  #latest = new Latest();

  /** `blame` puts problems beside their fields, and gives them back in words. */
  constructor(plan, blame) {
    this.plan = plan;
    this.blame = blame;
    this.start = button(
      "Make the booklet",
      () => (this.running ? this.review() : this.#print()),
      ".primary",
    );
    this.progress = el("progress", { "aria-label": "Progress" });
    this.status = el("div.notes", { role: "status" });
    this.files = el("div.row");
    this.pages = el("div.pages");
    this.element = el(
      "section.card.press",
      el("div.bar", el("h2", "Your booklet"), this.start),
      this.progress,
      this.status,
      this.files,
      this.pages,
    );
    // A page that waits in the page cache would keep the server at work.
    addEventListener("pagehide", () => {
      if (!this.running) return;
      this.#latest.cancel();
      this.#reset(false, el("p", "Leaving the page stopped the work."));
    });
  }

  /** The form has changed: what was made, or is being made, no longer matches it. */
  async review() {
    this.#reset(
      false,
      el("p", "The first pages will show here. The same settings always give the same book."),
    );
    await this.#recipe(TYPING_PAUSE);
  }

  async #recipe(wait) {
    const onError = (error) => this.#fail(error);
    const answer = await this.#latest.ask("recipe", asRequest(this.plan), { wait, onError });
    if (answer) this.blame([]);
    return answer?.recipe;
  }

  async #print() {
    this.#reset(true, el("p", "Starting…"));
    const recipe = await this.#recipe(0);
    const made =
      recipe &&
      (await this.#latest.ask(
        "booklet",
        { recipe },
        {
          onPart: ({ done, total, what }) => {
            this.progress.value = done / total;
            fill(
              this.status,
              el(
                "p",
                `${Math.floor((100 * done) / total)}%: ${what === "done" ? "writing the PDF" : what}`,
              ),
            );
          },
          onError: (error) => this.#fail(error),
        },
      ));
    if (made) this.#present(made);
  }

  #present({ files, pages, puzzles, size, printing, warnings, pictures }) {
    const proven = puzzles ? `, with ${counted(puzzles, "proven puzzle")}` : "";
    this.#reset(
      false,
      notes("proven", [`${counted(pages, "page")} of ${size}${proven}`]),
      notes("plain", printing),
      notes(
        "warning",
        warnings.map((warning) => withLabels(warning, this.plan)),
      ),
    );
    this.start.classList.remove("primary");
    const download = (file, index) =>
      button(DOWNLOADS[file.name], () => saveAttached(file), index ? "" : ".primary");
    fill(this.files, files.map(download));
    fill(
      this.pages,
      pictures.map((svg, index) => picture(svg, `Page ${index + 1}`)),
    );
  }

  #fail({ problems }) {
    this.#reset(false, notes("problem", this.blame(problems)));
  }

  #reset(running, ...status) {
    this.running = running;
    this.start.textContent = running ? "Cancel" : "Make the booklet";
    this.start.classList.toggle("primary", !running);
    this.progress.hidden = !running;
    this.progress.removeAttribute("value");
    fill(this.status, status);
    fill(this.files);
    fill(
      this.pages,
      Array.from({ length: 3 }, () => el("div.blank")),
    );
  }
}
