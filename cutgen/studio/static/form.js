// Fields from the library's option declarations. Values stay text, for the library to judge.
import { button, el, sentence } from "./dom.js";
import { opener } from "./files.js";

let fieldCount = 0;

export class Form {
  #fields = new Map();

  /** `values` holds what differs from the defaults, by option name, and is kept up to date. */
  constructor(specs, values, onChange = () => {}) {
    this.values = values;
    for (const spec of specs) {
      const change = (text) => {
        if (text.trim() === "" || text === spec.default) delete values[spec.name];
        else values[spec.name] = text;
        onChange();
      };
      this.#fields.set(spec.name, field(spec, values[spec.name] ?? spec.default, change));
    }
  }

  /** The named fields, or all of them. */
  fields(names = [...this.#fields.keys()]) {
    return el(
      "div.fields",
      names.map((name) => this.#fields.get(name).element),
    );
  }

  /** Some fields in view, and the rest behind a heading, open if any of them is set. */
  folded(names, first, summary) {
    const rest = names.filter((name) => !first.includes(name));
    const details = el("details", el("summary", summary), this.fields(rest));
    details.open = rest.some((name) => name in this.values);
    return [this.fields(first.filter((name) => names.includes(name))), details];
  }

  /** Shows an error beside its field, and says whether it had one. Without an error, clears. */
  blame(error) {
    for (const [name, { input, problem }] of this.#fields) {
      const guilty = error?.field === name;
      input.ariaInvalid = String(guilty);
      problem.textContent = guilty ? sentence(error.message) : "";
      if (guilty) input.closest("details")?.setAttribute("open", "");
    }
    return this.#fields.has(error?.field);
  }
}

export function titled(name) {
  const words = name
    .replaceAll("-", " ")
    .replace(/\b(qr|y|cd|mdf)\b/, (word) => word.toUpperCase());
  return words[0].toUpperCase() + words.slice(1);
}

export function field(spec, value, change) {
  const id = `field-${++fieldCount}`;
  const [input, ...extras] = (CONTROLS[spec.control] ?? textControl)(spec, value, change);
  const problem = el("p.problem", { id: `${id}-problem`, role: "alert" });
  Object.assign(input, { id, name: spec.name });
  input.setAttribute("aria-describedby", `${id}-problem ${id}-help`);
  const element = el(
    `div.field.${spec.control}`,
    el("label.name", { for: id }, titled(spec.name)),
    el("div.control", el("div.entry", input, spec.unit && unitBeside(input, spec.unit)), extras),
    problem,
    el("p.help", { id: `${id}-help` }, spec.help),
  );
  return { element, input, problem };
}

/** It stands aside for a unit that the user types. */
function unitBeside(input, unit) {
  const element = el("span.unit", unit);
  const update = () => (element.hidden = /[a-wyz"]/i.test(input.value));
  input.addEventListener("input", update);
  update();
  return element;
}

function textControl(spec, value, change) {
  const placeholder =
    spec.default || spec.hint || (spec.control === "size" ? "width x height" : "");
  const oninput = () => change(input.value);
  const input = el("input", {
    value,
    placeholder,
    autocomplete: "off",
    spellcheck: false,
    oninput,
  });
  return [input];
}

function typeInto(input, text) {
  input.value = text;
  input.dispatchEvent(new Event("input"));
}

const CONTROLS = {
  flag(spec, value, change) {
    const onchange = () => change(input.checked ? "true" : spec.default && "false");
    const input = el("input", { type: "checkbox", onchange });
    input.checked = /^(true|yes|on|1)$/i.test(value);
    return [input];
  },

  choice(spec, value, change) {
    // An address may hold a value that is not listed.
    const choices = [
      ...new Set([...(spec.default || spec.required ? [] : [""]), ...spec.choices, value]),
    ];
    const label = (choice) => spec.labels?.[choice] ?? (choice ? titled(choice) : "Not given");
    const options = choices.map((choice) => el("option", { value: choice }, label(choice)));
    const input = el("select", { onchange: () => change(input.value) }, options);
    input.value = value;
    return [input];
  },

  whole(spec, value, change) {
    const [input] = textControl(spec, value, change);
    input.inputMode = "numeric";
    return [input];
  },

  series(spec, value, change) {
    const [input] = textControl(spec, value, change);
    const next = () => Number((input.value || spec.default).match(/(\d+)\D*$/)?.[1] ?? 0) + 1;
    return [input, button(`Another ${spec.name}`, () => typeInto(input, next()))];
  },

  puzzle(spec, value, change) {
    const oninput = () => change(input.value);
    const input = el("textarea", { rows: 4, spellcheck: false, oninput }, value);
    const onchange = () => {
      typeInto(input, samples.value);
      samples.value = "";
    };
    const samples = el(
      "select",
      { "aria-label": "Take a sample", onchange },
      el("option", { value: "" }, "Take a sample…"),
      spec.choices.map((choice) => el("option", choice)),
    );
    const chooser = opener("Open a puzzle", (board) => typeInto(input, board.text));
    return [input, samples, button("Open…", () => chooser.showModal()), chooser];
  },
};
