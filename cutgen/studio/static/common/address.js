// A form's values in the address. An upload stands there by its name, and is kept with the tab.
import { toast } from "./dom.js";
import { recallForTab, rememberForTab } from "./store.js";
import { uploadName } from "./uploads.js";

const MARK = "upload:";

export function toAddress(values) {
  for (const [name, value] of Object.entries(values)) {
    const key = keyOf(name);
    if (shortened(value) === value || recallForTab(key) === value) continue;
    // A file that is too large to keep must not leave an older one in its place.
    if (!rememberForTab(key, value)) rememberForTab(key, "");
  }
  history.replaceState(null, "", location.pathname + toQuery(values));
}

export function fromAddress(specs) {
  const values = {};
  for (const [name, value] of new URLSearchParams(location.search)) {
    const spec = specs.find((each) => each.name === name);
    const whole = spec?.endings ? restored(name, value) : value;
    if (!spec) toast(`There is no option “${name}” here.`);
    else if (whole) values[name] = whole;
  }
  return values;
}

/** Steps of the history that differ in a "#" share this page, though not their settings. */
export function followHistory(specs, values) {
  addEventListener("popstate", () => {
    if (toQuery(fromAddress(specs)) !== toQuery(values)) location.reload();
  });
}

function restored(name, value) {
  const lines = value.split("\n");
  const files = lines.filter((line) => line.startsWith(MARK));
  if (!files.length) return value;
  const kept = recallForTab(keyOf(name));
  if (kept && shortened(kept) === value) return kept;
  const names = files.map((line) => line.slice(MARK.length)).join(", ");
  toast(`An address holds no files, so choose ${names} again.`);
  return lines.filter((line) => !files.includes(line)).join("\n");
}

function shortened(value) {
  const lines = value.split("\n");
  return lines.map((line) => (uploadName(line) ? MARK + uploadName(line) : line)).join("\n");
}

/** The same on every page, so that a link from one to another takes its files along. */
function keyOf(name) {
  return `upload.${name}`;
}

export function toQuery(values) {
  const pairs = Object.entries(values).map(([name, value]) => [name, shortened(value)]);
  const query = String(new URLSearchParams(pairs));
  return query && `?${query}`;
}
