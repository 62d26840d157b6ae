// Reads [{link, cells}], where a cell sums 1, 2, 4 and 8 for the loop above, below, left and right
// of it. Prints for each whether pzpr accepts the answer, and the link as pzpr writes it.
const pzpr = require("pzpr");

const answers = JSON.parse(require("fs").readFileSync(0, "utf8"));
const replies = answers.map(({ link, cells }) => {
  const puzzle = new pzpr.Puzzle().open(link);
  cells.forEach((value, index) => {
    const { top, bottom, left, right } = puzzle.board.cell[index].adjborder;
    [top, bottom, left, right].forEach((border, way) => {
      if (value & (1 << way)) border.line = 1;
    });
  });
  puzzle.board.rebuildInfo();
  return [puzzle.check(true).complete, puzzle.getURL(pzpr.parser.URL_PZPRV3)];
});
console.log(JSON.stringify(replies));
