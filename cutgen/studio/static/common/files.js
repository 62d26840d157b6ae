// Files go between the user and the page. The server sees their bytes, and never a path.
import { ask } from "./api.js";
import { actionButton, button, dialog, el, sentence, toast } from "./dom.js";

export function save(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function saveAttached({ name, base64 }) {
  const text = atob(base64);
  save(
    name,
    new Uint8Array(text.length).map((_, index) => text.charCodeAt(index)),
  );
}

/** A dialog that takes puzzle files, a link or a file's text, and hands on their boards. */
export function opener(title, onOpen, { many = false } = {}) {
  const problem = el("p.problem", { role: "alert" });
  const text = el("textarea", { rows: 5, spellcheck: false, placeholder: "https://puzz.link/p?…" });
  const files = el("input", { type: "file", hidden: "", onchange: () => open([...files.files]) });
  files.multiple = many;

  /** Those that open are handed on, whatever becomes of the others. */
  async function open(sources) {
    files.value = problem.textContent = "";
    const [boards, failures] = [[], []];
    for (const source of sources) {
      try {
        const board = await ask("open", { ...(await request(source)), ...(many && { many }) });
        const { more = [], ...first } = board;
        boards.push(first, ...more);
      } catch (error) {
        const named = !source.name || error.message.startsWith(source.name);
        failures.push(named ? sentence(error.message) : `${source.name}: ${error.message}`);
      }
    }
    const warnings = boards.flatMap((board) => board.warnings ?? []);
    if (warnings.length) toast(warnings.map(sentence).join(" "));
    const opened = sources.length - failures.length;
    const partly = opened && `Opened ${opened} of ${sources.length} files, but not:`;
    if (failures.length) problem.textContent = [partly, ...failures].filter(Boolean).join("\n");
    else {
      element.close();
      text.value = "";
    }
    if (boards.length) onOpen(...boards);
  }

  const element = dialog(
    title,
    button(many ? "Choose puzzle files…" : "Choose a puzzle file…", () => files.click()),
    files,
    el("label.field", el("span.name", "Or paste a link, Sudoku lines or a file’s text"), text),
    problem,
    el(
      "footer",
      actionButton(many ? "Add" : "Open", () => open([text.value]), ".primary"),
    ),
  );
  return element;
}

async function request(source) {
  if (typeof source === "string") return { text: source };
  // Enough for the server to refuse, without reading a film into memory.
  const bytes = new Uint8Array(await source.slice(0, 2 ** 20 + 1).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { name: source.name, base64 };
}
