// A section of the user's own puzzles. Each is proven as soon as it is listed.
import { ask } from "../common/api.js";
import { button, el, sentence } from "../common/dom.js";

const objections = new Map();
// One at a time, so that a long list leaves the server's workers to the booklet.
let queue = Promise.resolve();

export function ownPuzzles({ own }, onChange) {
  const problems = el("div.problem.of-section");
  const chip = ({ label, text }, index) => {
    const name = `${index + 1}. ${label}`;
    const remove = () => (own.splice(index, 1), onChange());
    const element = el(
      "span.chip",
      name,
      button("×", remove, ".quiet", { "aria-label": `Remove ${name}` }),
    );
    queue = queue.then(async () => {
      const objection = element.isConnected && (await objectionTo(text));
      if (!objection) return;
      element.classList.add("bad");
      problems.append(el("p", sentence(`${name}: ${objection}`)));
    });
    return element;
  };
  return [el("h3", "Your own puzzles"), el("div.chips", own.map(chip)), problems];
}

/** Why it cannot be printed. A studio that is busy or gone has given no verdict. */
async function objectionTo(text) {
  if (objections.has(text)) return objections.get(text);
  try {
    await ask("prove", { text });
    objections.set(text, "");
  } catch (error) {
    if (error.refused) objections.set(text, error.message.replace(/^puzzle: /, ""));
  }
  return objections.get(text);
}
