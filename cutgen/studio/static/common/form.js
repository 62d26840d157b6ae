// Fields from the library's option declarations. Values stay text, for the library to judge.
import { control, titled } from "./controls.js";
import { el, sentence, toast } from "./dom.js";
import { onDrop } from "./uploads.js";

let fieldCount = 0;

export class Form {
  #fields = new Map();

  /** `values` holds what differs from the defaults, by option name, and is kept up to date. */
  constructor(specs, values, onChange = () => {}) {
    this.values = values;
    for (const spec of structuredClone(specs)) {
      const change = (text) => {
        const usual = spec.default || (spec.control === "flag" ? "false" : "");
        if (text.trim() === "" || text === usual) delete values[spec.name];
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
    const shown = first.filter((name) => names.includes(name));
    return [shown.length && this.fields(shown), details];
  }

  /** Shows each problem beside its field, and gives back those that have none here. */
  blame(problems) {
    for (const [name, { input, problem }] of this.#fields) {
      const own = problems.find((each) => each.field === name);
      input.ariaInvalid = String(Boolean(own));
      problem.textContent = own ? sentence(own.error) : "";
      if (own) input.closest("details")?.setAttribute("open", "");
    }
    return problems.filter((each) => !this.#fields.has(each.field));
  }

  /** A problem as it is told away from its field. */
  worded({ field, error }) {
    return field ? `${this.#fields.get(field)?.spec.label ?? titled(field)}: ${error}` : error;
  }

  /** A file that is dropped on no field goes to the first that takes its kind. */
  takeDropsOn(element) {
    const fields = [...this.#fields.values()].filter(({ spec }) => spec.endings);
    onDrop(element, (files) => {
      const name = files[0].name.toLowerCase();
      const taker = fields.find(({ spec }) => spec.endings.some((each) => name.endsWith(each)));
      taker?.input.closest("details")?.setAttribute("open", "");
      if (taker) taker.input.take(files);
      else toast(`Nothing here takes a file such as ${files[0].name}.`);
    });
  }

  /** For a flag that, unless it is given, follows another. */
  follow(name, leader) {
    const { spec, input } = this.#fields.get(name);
    spec.default = String(this.#fields.get(leader).input.checked);
    if (!(name in this.values)) input.checked = spec.default === "true";
  }
}

export function field(spec, value, change) {
  const id = `field-${++fieldCount}`;
  const [input, ...extras] = control(spec, value, change);
  const problem = el("p.problem", { id: `${id}-problem`, role: "alert" });
  Object.assign(input, { id, name: spec.name, autocomplete: "off" });
  input.setAttribute("aria-describedby", `${id}-problem ${id}-help`);
  const element = el(
    `div.field.${spec.control}`,
    el("label.name", { for: id }, spec.label),
    el("div.control", el("div.entry", input, spec.unit && unitBeside(input, spec.unit)), extras),
    problem,
    el("p.help", { id: `${id}-help` }, spec.help),
  );
  if (input.take) onDrop(element, input.take);
  return { spec, element, input, problem };
}

/** It stands aside for a unit that the user types. */
function unitBeside(input, unit) {
  const element = el("span.unit", unit);
  const update = () => (element.hidden = /[a-wyz"]/i.test(input.value));
  input.addEventListener("input", update);
  update();
  return element;
}
