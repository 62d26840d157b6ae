import { ask } from "../common/api.js";
import { el, fill, heading, picture, sentence, toast } from "../common/dom.js";

export function galleryPage({ designs }) {
  const frames = new Map(designs.map(({ name }) => [name, el("div.frame", { "aria-busy": true })]));
  const onPart = ({ design, svg }) => {
    fill(frames.get(design), picture(svg, "")).ariaBusy = null;
  };
  ask("gallery", {}, { onPart }).catch((error) => toast(sentence(error.message)));

  const tile = (href, title, summary, frame) =>
    el("a.card.tile", { href }, frame, el("h2", title), el("p", summary));
  return [
    heading(
      "Make a puzzle",
      "Pick a design, change a number, and download it for a laser or a saw.",
    ),
    el(
      "div.gallery",
      designs.map(({ name, title, summary, query }) =>
        tile(`/make/${name}${query}`, title, summary, frames.get(name)),
      ),
    ),
    el(
      "div.gallery.wide",
      tile("/assemble", "Test your own pieces →", "Count the ways in which they fill a target."),
      tile("/set", "Set a logic puzzle →", "Draw a grid, and a test-solver checks each edit."),
      tile(
        "/booklet",
        "Print a booklet →",
        "Fresh graded puzzles and your own, with their solutions.",
      ),
    ),
  ];
}
