// Work that survives a reload, kept in the browser and shared by all its tabs.
import { toast } from "./dom.js";

const PREFIX = "cutgen.";
// What the browser refused to keep still lasts as long as the page.
const refused = new Map();

export function recall(key) {
  return JSON.parse(refused.get(key) ?? "null") ?? stored(key);
}

function stored(key) {
  return attempt(() => JSON.parse(localStorage.getItem(PREFIX + key)));
}

/** When the storage is full, `makeRoom` is called until it says that it can free no more. */
export function remember(key, value, makeRoom = () => false) {
  const text = JSON.stringify(value);
  const write = () => (localStorage.setItem(PREFIX + key, text), true);
  refused.delete(key);
  while (!attempt(write)) {
    if (makeRoom()) continue;
    refused.set(key, text);
    return toast("The browser will not keep this work, so save it before you leave.");
  }
}

export function forget(key) {
  refused.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function keys() {
  const own = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)));
  return [...new Set([...(own ?? []).map((key) => key.slice(PREFIX.length)), ...refused.keys()])];
}

export function recallForTab(key) {
  return attempt(() => sessionStorage.getItem(PREFIX + key));
}

export function rememberForTab(key, text) {
  return attempt(() => (sessionStorage.setItem(PREFIX + key, text), true));
}

/** Another tab may have stored something, or a later page while this one lay in the page cache. */
export function whenOutdated(catchUp) {
  addEventListener("storage", () => catchUp());
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
}

/** A browser may forbid storage altogether. */
function attempt(work) {
  try {
    return work();
  } catch {
    return null;
  }
}
