// Every address serves one document; this picks the page.
import { ask } from "./common/api.js";
import { assemblePage } from "./assemble/page.js";
import { bookletPage } from "./booklet/page.js";
import { el } from "./common/dom.js";
import { galleryPage } from "./make/gallery.js";
import { makePage } from "./make/page.js";
import { setPage } from "./set/page.js";

const [job, design] = location.pathname.split("/").slice(1);
const pages = {
  make: design ? makePage : galleryPage,
  assemble: assemblePage,
  set: setPage,
  booklet: bookletPage,
};
const main = document.querySelector("main");

document.querySelector(`nav a[href="/${job || "make"}"]`).setAttribute("aria-current", "page");
// Following the link would add a step to the history, with an address that the form outgrows.
document.querySelector(".skip").addEventListener("click", (event) => {
  event.preventDefault();
  main.focus();
});
try {
  main.append(...(await pages[job || "make"](await ask("catalogue"), design)));
  document.title = `${main.querySelector("h1").textContent} · cutgen studio`;
} catch (error) {
  main.append(el("p.problem", { role: "alert" }, error.message));
}
