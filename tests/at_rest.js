// Resolves once the page has caught up with a new size, and the board has come to rest.
(async () => {
  const frame = () => new Promise(requestAnimationFrame);
  const board = () => JSON.stringify({ ...document.querySelector("body > canvas").dataset });
  await document.fonts.ready;
  // A resize takes one frame to be observed, and another to be drawn.
  await frame();
  let before;
  do {
    before = board();
    await frame();
    await frame();
  } while (board() !== before || document.querySelector("canvas[data-moving]"));
})();
