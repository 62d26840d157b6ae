// The field of an option that takes files. Its value is words and data URLs, one to a line.
import { button, el, fill, toast } from "./dom.js";

/** The name of the file that a line holds, if it holds one. */
export function uploadName(line) {
  const name = line.match(/^data:;name=([^;]+);base64,/)?.[1];
  return name && new URLSearchParams(`name=${name}`).get("name");
}

/** Its input has `take`, for files that are dropped. */
export function fileControl(spec, value, change, titled) {
  const manner = spec.typed || spec.several ? typing : picking;
  const { input, extras, put } = manner(spec, value, change, titled);
  input.take = async (files) => {
    if (files.length > 1 && !spec.several) return toast(`${spec.label} takes one file.`);
    const large = files.find((file) => file.size > spec.largest);
    const limit = `the limit of ${spec.largest / 2 ** 20} MB`;
    if (large) return toast(`${large.name} is larger than ${limit}.`);
    try {
      put(await Promise.all(files.map(asLine)));
    } catch {
      toast("That cannot be read as a file.");
    }
  };
  const onchange = () => input.take([...chooser.files]).then(() => (chooser.value = ""));
  const chooser = el("input", { type: "file", hidden: "", accept: spec.endings.join(), onchange });
  chooser.multiple = spec.several;
  return [input, button("Choose file…", () => chooser.click()), chooser, ...extras];
}

export function onDrop(element, take) {
  const listen = (name, act) =>
    element.addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      element.classList.toggle("dropping", name === "dragover");
      act?.([...event.dataTransfer.files]);
    });
  listen("dragover");
  listen("dragleave");
  listen("drop", (files) => files.length && take(files));
}

/** A list of what is shipped, which the newest upload joins. */
function picking(spec, value, change, titled) {
  let lines;
  const input = el("select", { onchange: () => change(lines[input.selectedIndex]) });
  const label = (line) => uploadName(line) ?? (line ? titled(line) : "Not given");
  const show = (chosen) => {
    lines = [...new Set([...(spec.default ? [] : [""]), ...spec.choices, chosen])];
    const option = (line) => el("option", { value: uploadName(line) ?? line }, label(line));
    fill(input, lines.map(option)).selectedIndex = lines.indexOf(chosen);
  };
  show(value);
  return { input, extras: [], put: ([line]) => (show(line), change(line)) };
}

/** Words are typed, with the shipped ones as hints, and the uploads are listed below. */
function typing(spec, value, change) {
  const lines = value.split("\n").filter(Boolean);
  let uploads = lines.filter(uploadName);
  const hints = el(
    "datalist",
    { id: `hints-${crypto.randomUUID()}` },
    spec.choices.map((choice) => el("option", { value: choice })),
  );
  const listed = el("div.uploads");
  const oninput = () => settle(spec.several ? uploads : []);
  const input = el("input", { list: hints.id, spellcheck: false, oninput });
  input.value = lines.filter((line) => !uploadName(line)).join(", ");

  function show() {
    const remover = (line) =>
      button(`${uploadName(line)} ×`, () => settle(uploads.filter((each) => each !== line)), "", {
        "aria-label": `Remove ${uploadName(line)}`,
      });
    fill(listed, uploads.map(remover));
    input.placeholder = uploads.length ? "" : spec.default;
  }
  function settle(kept) {
    uploads = kept;
    show();
    // A comma between digits is a decimal one.
    const words = spec.several ? input.value.split(/;|,(?!\d)|(?<!\d),/) : [input.value];
    change([...words.map((word) => word.trim()).filter(Boolean), ...uploads].join("\n"));
  }
  function put(added) {
    if (!spec.several) input.value = "";
    const names = added.map(uploadName);
    const others = uploads.filter((line) => spec.several && !names.includes(uploadName(line)));
    settle([...others, ...added]);
  }
  show();
  return { input, extras: [hints, listed], put };
}

function asLine(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    const head = `data:;name=${encodeURIComponent(file.name)};base64,`;
    reader.onload = () => resolve(head + (reader.result.split(";base64,")[1] ?? ""));
    reader.readAsDataURL(file);
  });
}
