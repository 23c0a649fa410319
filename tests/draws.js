// Counts WebGL's draw calls in window.draws.
window.draws = 0;
for (const name of ["drawArrays", "drawElements", "drawArraysInstanced", "drawElementsInstanced", "clear"]) {
  const draw = WebGL2RenderingContext.prototype[name];
  WebGL2RenderingContext.prototype[name] = function (...args) {
    window.draws++;
    return draw.apply(this, args);
  };
}

window.drawsInFrames = async (frames) => {
  const before = window.draws;
  for (let i = 0; i < frames; i++) await new Promise(requestAnimationFrame);
  return window.draws - before;
};
