// Progress in localStorage, a puzzle to a key. docs/playing.md gives the format.

const VERSION = 1;

export const progressKey = (id) => `cutgen.play.${id}`;

/** `trouble` is the key of the words that say why progress is not kept. */
export function loadProgress(id) {
  const fresh = { marks: {}, solved: false };
  let text;
  try {
    text = localStorage.getItem(progressKey(id));
  } catch {
    return { ...fresh, trouble: "notKept" };
  }
  if (text === null) return fresh;
  return readProgress(text) ?? { ...fresh, trouble: "keptByOther" };
}

/** Returns the trouble, if there is any. What another version stored is never replaced. */
export function saveProgress(id, marks, solved) {
  const { trouble } = loadProgress(id);
  if (trouble) return trouble;
  try {
    localStorage.setItem(progressKey(id), JSON.stringify({ version: VERSION, marks, solved }));
  } catch {
    return "notKept";
  }
}

function readProgress(text) {
  try {
    const { version, marks, solved } = JSON.parse(text);
    return version === VERSION && marks.constructor === Object ? { marks, solved } : null;
  } catch {
    return null;
  }
}
