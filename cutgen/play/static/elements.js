// Building the player. Text only ever becomes text nodes.

/** As in make("p.note", { role: "status" }, "Hello"). Children that are not there are left out. */
export function make(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = ["svg", "g", "rect", "circle"].includes(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function pushButton(content, onclick, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, content);
  return Object.assign(element, { onclick });
}

/** One of the page's words, with its {places} filled. */
export function worded(text, values) {
  return text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
