// Work that survives a reload, kept in the browser.
import { toast } from "./dom.js";

export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`cutgen.${key}`));
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`cutgen.${key}`, JSON.stringify(value));
  } catch {
    toast("The browser will not keep this work, so save it before you leave.");
  }
}
