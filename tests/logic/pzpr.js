// Reads [{link, cells}] from standard input, and prints whether pzpr accepts each answer.
const pzpr = require("pzpr");

const answers = JSON.parse(require("fs").readFileSync(0, "utf8"));
const accepted = answers.map(({ link, cells }) => {
  const puzzle = new pzpr.Puzzle().open(link);
  cells.forEach((value, index) => {
    const cell = puzzle.board.cell[index];
    if (!["fillomino", "sudoku"].includes(puzzle.pid)) cell.qans = value;
    else if (cell.qnum < 0) cell.anum = value;
  });
  if (puzzle.pid === "fillomino") {
    puzzle.board.border.each((border) => {
      const [one, other] = border.sidecell;
      border.qans = Number(cells[one.id] !== cells[other.id]);
    });
  }
  puzzle.board.rebuildInfo();
  return puzzle.check(true).complete;
});
console.log(JSON.stringify(accepted));
