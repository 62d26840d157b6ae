// The picture of a job, a page at a time, and the same picture enlarged.
import { button, dialog, el, fill, picture, segments, stepButton } from "../common/dom.js";

const VIEWS = { wood: "Wood", picture: "Picture", sheet: "Cut sheet", solution: "Solution" };
const PAIRED = ["picture", "solution"];
const SMALLEST_TYPE = 8;
const PIXELS_A_MM = 96 / 25.4;
const ZOOM_STEP = 1.4;
const ZOOMS = [0.25, 8];

export class Stage {
  view = "wood";
  page = 0;
  #drawn;

  /** `onTurn` is called when another view or page is wanted. */
  constructor(onTurn) {
    this.views = segments("View", VIEWS, (view) => (this.choose(view), onTurn()));
    this.frame = el("div.frame");
    this.place = el("span");
    this.caption = el("p.caption");
    const turn = (face, by, name) =>
      stepButton(face, () => ((this.page += by), onTurn()), { "aria-label": name });
    this.pager = el(
      "div.row.pager",
      { hidden: "" },
      turn("‹", -1, "Previous"),
      this.place,
      turn("›", 1, "Next"),
    );
    this.enlarge = button("Enlarge", () => this.#enlarge(), ".enlarge", { hidden: "" });
    const bar = el("div.bar", this.views, this.pager, this.enlarge);
    this.element = el("section.card.stage", bar, this.frame, this.caption);
  }

  /** A picture and its solution share their page; sets and sheets have pages of their own. */
  choose(view) {
    if (![view, this.view].every((each) => PAIRED.includes(each))) this.page = 0;
    this.views.choose((this.view = view));
  }

  show({ svg, title, page, place, paged, caption, hasSolution }) {
    if (svg !== this.#drawn?.svg) this.#draw(svg, title);
    this.page = page;
    this.views.lastChild.hidden = !hasSolution;
    this.enlarge.hidden = false;
    this.pager.hidden = !paged;
    this.place.textContent = place;
    this.caption.textContent = caption ?? "";
  }

  /** A solution whose words would shrink past reading scrolls instead. */
  #draw(svg, title) {
    this.#drawn = { svg, title };
    const drawing = picture(svg, title);
    fill(this.frame, drawing).classList.remove("scrolling");
    const sizes = [...drawing.querySelectorAll("text")].map((text) =>
      text.getAttribute("font-size"),
    );
    const tiny = Math.min(...sizes) * drawing.getScreenCTM().a < SMALLEST_TYPE;
    if (this.view !== "solution" || !tiny) return;
    this.frame.classList.add("scrolling");
    drawing.style.minWidth = `${drawing.viewBox.baseVal.width * PIXELS_A_MM}px`;
  }

  #enlarge() {
    const drawing = picture(this.#drawn.svg, this.#drawn.title);
    const room = el("div.scroller", { tabindex: 0 }, drawing);
    let zoom = 1;
    const scale = (by) => {
      zoom = Math.min(Math.max(zoom * by, ZOOMS[0]), ZOOMS[1]);
      const trueWidth = drawing.viewBox.baseVal.width * PIXELS_A_MM;
      drawing.style.width = `${zoom * Math.max(room.clientWidth, trueWidth)}px`;
    };
    const zooms = el(
      "div.row",
      stepButton("−", () => scale(1 / ZOOM_STEP), { "aria-label": "Zoom out" }),
      stepButton("+", () => scale(ZOOM_STEP), { "aria-label": "Zoom in" }),
    );
    const element = dialog(VIEWS[this.view], zooms, room);
    element.classList.add("enlarged");
    element.addEventListener("close", () => element.remove());
    document.body.append(element);
    element.showModal();
    scale(1);
  }
}
