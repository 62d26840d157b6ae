// The check and the hints. Advice is what to `say` and to draw, and an `offer` of what comes next.
import { worded } from "./elements.js";

export function checkAdvice(reading, sheet, words) {
  if (reading.mistakes.length) return mistakeAdvice(reading, sheet, words);
  if (!Object.keys(sheet.marks).length) return { say: words.untouched };
  return { say: words.rightSoFar, mood: "good" };
}

/** First where to look, then the reason, and last the marks. */
export function hintAdvice(puzzle, reading, sheet, words) {
  if (reading.mistakes.length) return mistakeAdvice(reading, sheet, words);
  const fillIn = (facts) => ({
    label: words.fillIn,
    take: () => facts.forEach(([bit, sign]) => sheet.set(bit, sign)),
  });
  const { step, taken } = nextStep(puzzle, reading);
  if (!step) {
    const { at, fact } = reading.missing;
    return { say: words.noReason, rings: [at], offer: fillIn([fact]) };
  }
  const told = { ...step, taken, say: step.sentence, offer: fillIn(step.facts) };
  if (!step.reasons) return told;
  const offer = { label: words.explain, take: () => told };
  return { say: words.lookHere, reasons: step.reasons, taken, offer };
}

function mistakeAdvice({ mistakes }, sheet, words) {
  const count = mistakes.length;
  const advice = { say: count > 1 ? worded(words.manyWrong, { count }) : words.oneWrong };
  const remove = {
    label: words.removeWrong,
    take: () => mistakes.forEach((at) => sheet.set(at.key)),
  };
  const shown = { ...advice, mood: "bad", rings: mistakes.map(({ at }) => at), offer: remove };
  return { ...advice, mood: "bad", offer: { label: words.showWrong, take: () => shown } };
}

/**
 * The first step that is not on the sheet. Many people draw no crosses or joins, so a step with
 * nothing else is `taken` for granted once the sheet has a later step's real marks.
 */
function nextStep({ steps, divides }, { known }) {
  const isOpen = ([bit, sign]) => known.get(bit) !== sign;
  const isReal = ([, sign]) => sign === (divides ? "no" : "yes");
  let from = 0;
  for (const [index, { facts }] of steps.entries()) {
    if (facts.filter(isReal).some(isOpen)) break;
    if (facts.some(isReal)) from = index + 1;
  }
  const step = steps.slice(from).find(({ facts }) => facts.some(isOpen));
  return { step, taken: steps.slice(0, from).flatMap(({ facts }) => facts.filter(isOpen)) };
}
