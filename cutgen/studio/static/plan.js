// The booklet's form, which the Set page adds to as well.
// A section is { options } for new puzzles, { design, options }, or { own: [{ label, text }] }.
import { recall, remember } from "./store.js";

export function loadPlan() {
  return recall("booklet") ?? { settings: {}, sections: ["tapa", "nurikabe"].map(freshSection) };
}

export function savePlan(plan) {
  remember("booklet", plan);
}

export function freshSection(genre) {
  return { options: { genre, size: "7x7", difficulty: "easy", count: "4" } };
}

export function addOwnPuzzles(plan, boards) {
  if (!plan.sections.at(-1)?.own) plan.sections.push({ own: [] });
  for (const { title, genre, width, height, text } of boards) {
    plan.sections.at(-1).own.push({ label: title || `${genre} ${width}x${height}`, text });
  }
  return plan;
}

export function asRequest({ settings, sections }) {
  const sent = (section) =>
    section.own ? { puzzles: section.own.map((each) => each.text) } : section;
  return { settings, sections: sections.map(sent) };
}
