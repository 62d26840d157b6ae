// The puzzles that the browser keeps. Each has a key of its own, so no tab writes over another's.
//
// "draft" and "draft.ID" hold { text, past, future, at, sample }; only the first three need be
// there. A step of the history is a puzzle's text, or { key } where it leads to another puzzle.
// "typed.KEY" holds a title or an author that has been typed and is not yet in the text.
import { forget, keys, recall, recallForTab, remember, rememberForTab } from "../common/store.js";

const STEPS_KEPT = 30;
const SAMPLES_KEPT = 20;

export function newKey() {
  return `draft.${crypto.randomUUID()}`;
}

export function read(key) {
  const kept = recall(key);
  return typeof kept?.text === "string" ? { past: [], future: [], at: 0, ...kept, key } : null;
}

/** The newest first. */
export function everything() {
  const drafts = keys().filter((key) => /^draft(\.|$)/.test(key));
  return drafts.flatMap((key) => read(key) ?? []).sort((one, other) => other.at - one.at);
}

/** Whether it is more than a sample that was only looked at. */
export function holdsWork({ key, sample }) {
  return !sample || Object.keys(typed(key)).length > 0;
}

/** The puzzle that this tab last showed, or for a new tab the newest. */
export function current() {
  return currentOfTab() ?? everything()[0];
}

export function currentOfTab() {
  return read(recallForTab("draft"));
}

export function makeCurrent(key) {
  rememberForTab("draft", key);
}

export function write({ key, text, past, future, sample }) {
  [past, future] = [past, future].map((steps) => steps.slice(-STEPS_KEPT));
  remember(key, { text, past, future, sample, at: Date.now() }, dropOldestHistory);
}

export function remove(key) {
  forget(key);
  forget(`typed.${key}`);
}

export function dropOldSamples() {
  const samples = everything().filter((kept) => !holdsWork(kept));
  for (const { key } of samples.slice(SAMPLES_KEPT)) remove(key);
}

export function typed(key) {
  return recall(`typed.${key}`) ?? {};
}

/** Without a text, forgets the field. */
export function noteTyped(key, name, text) {
  const fields = { ...typed(key), [name]: text };
  if (Object.values(fields).some((each) => each !== undefined)) remember(`typed.${key}`, fields);
  else forget(`typed.${key}`);
}

/** Undo steps give way to puzzles. */
function dropOldestHistory() {
  const oldest = everything().findLast(({ past, future }) => past.length + future.length);
  if (!oldest) return false;
  const { key, text, at, sample } = oldest;
  remember(key, { text, past: [], future: [], sample, at });
  return true;
}
