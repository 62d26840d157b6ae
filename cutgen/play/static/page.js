// The page that stands alone: a heading, a way through its puzzles, and the player.
import { make, pushButton, worded } from "./elements.js";
import { openPlayer } from "./player.js";
import { loadProgress } from "./progress.js";

function startPage({ title, words, games }) {
  const solved = games.map((game) => loadProgress(game.id).solved);
  const [heading, byline, stage, tally] = ["h1", "p.about", "div", "span"].map((tag) => make(tag));
  const chooser = make(
    "select",
    { "aria-label": words.puzzle },
    games.map(() => make("option")),
  );
  const turn = (sign, by, label) =>
    pushButton(sign, () => choose(chooser.selectedIndex + by), { "aria-label": label });
  const turns = [turn("‹", -1, words.previous), chooser, turn("›", 1, words.next)];
  const navigation = make("nav", {}, make("p", {}, make("b", {}, title), tally), turns);
  const header = make(
    "header",
    {},
    make("div", {}, heading, byline),
    games.length > 1 && navigation,
  );
  let player;

  function list() {
    games.forEach((game, index) => {
      chooser.options[index].text = `${index + 1}. ${game.title}${solved[index] ? " ✓" : ""}`;
    });
    const counts = { solved: solved.filter(Boolean).length, count: games.length };
    tally.textContent = worded(words.tally, counts);
  }

  function choose(index) {
    open((index + games.length) % games.length);
    try {
      history.replaceState(null, "", `#${chooser.selectedIndex + 1}`);
    } catch {
      // A sandboxed frame may not change its address.
    }
  }

  function follow() {
    const asked = Number(location.hash.slice(1)) - 1;
    open(asked in games ? asked : 0);
  }

  async function open(index) {
    chooser.selectedIndex = index;
    const game = games[index];
    const onProgress = (done) => ((solved[index] = done), list());
    const opened = await openPlayer(game, words, onProgress);
    if (index !== chooser.selectedIndex) return opened.close();
    player?.close();
    player = opened;
    const author = game.author && worded(words.by, game);
    heading.textContent = game.title;
    byline.textContent = [...game.about, author].filter(Boolean).join(" · ");
    stage.replaceChildren(player.element);
  }

  list();
  chooser.onchange = () => choose(chooser.selectedIndex);
  addEventListener("hashchange", follow);
  document.querySelector("main").replaceChildren(header, stage);
  if ("DecompressionStream" in window) follow();
  else stage.textContent = words.tooOld;
}

startPage(JSON.parse(document.getElementById("games").textContent));
