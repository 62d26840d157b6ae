// Every address serves one document; this picks the page.
import { ask } from "./api.js";
import { bookletPage } from "./booklet.js";
import { el } from "./dom.js";
import { galleryPage } from "./gallery.js";
import { makePage } from "./make.js";
import { setPage } from "./set.js";

const [job, design] = location.pathname.split("/").slice(1);
const pages = { set: setPage, booklet: bookletPage, make: design ? makePage : galleryPage };
const main = document.querySelector("main");

document.querySelector(`nav a[href="/${job || "make"}"]`).setAttribute("aria-current", "page");
try {
  main.append(...(await pages[job || "make"](await ask("catalogue"), design)));
  document.title = `${main.querySelector("h1").textContent} · cutgen studio`;
} catch (error) {
  main.append(el("p.problem", { role: "alert" }, error.message));
}
