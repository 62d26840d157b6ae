// Building pages. Text only ever becomes text nodes, so nothing needs escaping.

/** As in el("p.note", { role: "status" }, "Hello"). Children that are not there are left out. */
export function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  if (children[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(children.shift())) {
      if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
      else element.setAttribute(name, value);
    }
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

/** A double click acts once, also where its first click has put another button in this place. */
export function button(label, act, style = "", attributes = {}) {
  const onclick = (event) => event.detail < 2 && act();
  return el(`button${style}`, { type: "button", onclick, ...attributes }, label);
}

/** A button that is meant to be pressed again and again. */
export function stepButton(label, onclick, attributes = {}) {
  return el("button", { type: "button", onclick, ...attributes }, label);
}

/** A button that shows that its work is under way, and says why if that fails. */
export function actionButton(label, work, style = "") {
  const element = button(label, act, style);
  async function act() {
    if (element.ariaBusy) return;
    element.ariaBusy = "true";
    await work().catch((error) => toast(sentence(error.message)));
    element.ariaBusy = null;
  }
  return element;
}

/** Buttons of which one is pressed. `choices` maps values to labels. */
export function segments(label, choices, onChoose) {
  const group = el("div.segments", { role: "group", "aria-label": label });
  group.choose = (value) => {
    for (const each of group.children) each.ariaPressed = String(each.value === value);
  };
  const segment = ([value, text]) =>
    button(text, () => (group.choose(value), onChoose(value)), "", { value });
  fill(group, Object.entries(choices).map(segment)).choose(Object.keys(choices)[0]);
  return group;
}

export function heading(title, lead, ...actions) {
  const words = el("div", el("h1", title), el("p.lead", lead));
  return el("header.page-head", words, actions.length && el("div.row", actions));
}

export function dialog(title, ...content) {
  const close = button("×", () => element.close(), ".quiet", { "aria-label": "Close" });
  const element = el(
    "dialog",
    { "aria-label": title },
    el("header", el("h2", title), close),
    content,
  );
  return element;
}

/** The library's SVG, inline so that it can use the page's fonts. */
export function picture(svg, label) {
  const root = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  root.removeAttribute("width");
  root.removeAttribute("height");
  root.setAttribute("role", "img");
  root.setAttribute("aria-label", label);
  return root;
}

export function notes(style, texts) {
  return texts.map((text) => el(`p.${style}`, sentence(text)));
}

/** The library words its messages to follow a colon. One that starts with a file's name stays. */
export function sentence(text) {
  const begun = /^\S+\.\w+:/.test(text) ? text : text[0].toUpperCase() + text.slice(1);
  return /[.?!]$/.test(text) ? begun : `${begun}.`;
}

export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

let toastTimer;

export function toast(text) {
  const element = document.getElementById("toast");
  element.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.textContent = ""), 2500 + 50 * text.length);
}

export async function copy(text, what) {
  await navigator.clipboard.writeText(text);
  toast(`${what} copied.`);
}
