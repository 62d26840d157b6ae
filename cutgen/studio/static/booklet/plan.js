// The booklet's form, which the Set page adds to as well.
// A section is { options } for new puzzles, { design, options }, or { own: [{ label, text }] }.
import { describe } from "../common/puzzles.js";
import { recall, remember } from "../common/store.js";

export function loadPlan() {
  return recall("booklet") ?? { settings: {}, sections: ["tapa", "nurikabe"].map(freshSection) };
}

export function savePlan(plan) {
  remember("booklet", plan);
}

export function freshSection(genre) {
  return { options: { genre, size: "7x7", difficulty: "easy", count: "4" } };
}

export function holds({ sections }, { text }) {
  return sections.some(({ own }) => own?.some((each) => each.text === text));
}

export function addOwnPuzzles(plan, boards, genres) {
  if (!plan.sections.at(-1)?.own) plan.sections.push({ own: [] });
  for (const board of boards) {
    plan.sections.at(-1).own.push({ label: describe(board, genres), text: board.text });
  }
  return plan;
}

export function asRequest({ settings, sections }) {
  const sent = (section) =>
    section.own ? { puzzles: section.own.map((each) => each.text) } : section;
  return { settings, sections: sections.map(sent) };
}

/** The library knows an own puzzle by its place alone; this adds the name that the page shows. */
export function withLabels(message, { sections }) {
  return message.replace(/section (\d+), puzzle (\d+)\b(?! \()/g, (place, section, number) => {
    const label = sections[section - 1]?.own?.[number - 1]?.label;
    return label ? `${place} (${label})` : place;
  });
}
