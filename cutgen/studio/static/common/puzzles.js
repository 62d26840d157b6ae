// What the pages say of a logic puzzle.

/** As "Spring (Tapa 7x7)". */
export function describe(board, genres) {
  const kind = `${genres.find(({ name }) => name === board.genre).title} ${sizeOf(board)}`;
  return board.title ? `${board.title} (${kind})` : kind;
}

export function sizeOf({ width, height }) {
  return `${width}x${height}`;
}
