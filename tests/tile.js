// Finds the centre of a tile, whose column and row need not be whole, on the page, once the board has come to rest.
(async (column, row) => {
  const frame = () => new Promise(requestAnimationFrame);
  const board = () => document.querySelector("body > canvas").dataset;
  // The board tells where it is as it draws, so the last command needs a frame first.
  await frame();
  do await frame();
  while (!board().tile || "moving" in board());

  const x = Number(board().originX) + (column + 0.5) * board().tile;
  const y = Number(board().originY) + (row + 0.5) * board().tile;
  if (document.elementFromPoint(x, y)?.id !== "board") throw new Error("the tile is out of view");
  return { x, y };
})
