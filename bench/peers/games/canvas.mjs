// What every engine on the page shares. A side is { frame(), outcome() }: one frame's milliseconds, and a number that
// says what its game has come to, for comparing with the other side's.

export const WIDTH = 160;
export const HEIGHT = 90;

/** Games are 1,280 wide, and shown small. */
export const ZOOM = WIDTH / 1280;

export function newCanvas() {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  canvas.style.cssText = `width: ${WIDTH}px; height: ${HEIGHT}px`;
  return document.body.appendChild(canvas);
}

export function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Times a frame's work up to its uploads. The draw calls are dropped, since with no GPU they would take the CPU. */
export function timedDrawing(gl, draw) {
  gl.drawElements = gl.drawArrays = gl.drawElementsInstanced = gl.drawArraysInstanced = () => {};
  return () => {
    const took = timed(draw);
    // Waits for the uploads, so that no frame pays for the one before.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return took;
  };
}

export const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
