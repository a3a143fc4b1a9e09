// The same crowd of sprites in Pitelier and in PixiJS. Each start function gives one that draws a frame.

const WIDTH = 160;
const HEIGHT = 90;

function newCanvas() {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  canvas.style.cssText = `width: ${WIDTH}px; height: ${HEIGHT}px`;
  return document.body.appendChild(canvas);
}

/** Times a frame's work up to its uploads. The draw calls are dropped, since with no GPU they would take the CPU. */
function timed(canvas, draw) {
  const gl = canvas.getContext('webgl2');
  gl.drawElements = () => {};
  return () => {
    const start = performance.now();
    draw();
    const took = performance.now() - start;
    // Waits for the uploads, so that no frame pays for the one before.
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    return took;
  };
}

export async function startPitelier(count) {
  const { startGame } = await import('./player.js');
  const canvas = newCanvas();
  const pack = new Uint8Array(await (await fetch('game.pack')).arrayBuffer());
  let quads = 0;
  const game = await startGame({ canvas, pack, paused: true, onFrame: (timings) => (quads = timings.quads) });
  game.step();
  if (quads !== count) throw new Error(`Pitelier drew ${quads} sprites of ${count}.`);
  return timed(canvas, () => game.step());
}

export async function startPixi(places, pictures) {
  const { Assets, Container, Sprite, WebGLRenderer } = await import('./pixi.min.mjs');
  const canvas = newCanvas();
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas, width: WIDTH, height: HEIGHT });
  const textures = await Promise.all([...Array(pictures).keys()].map((i) => Assets.load(`p${i}.png`)));
  const stage = new Container({ x: WIDTH / 2, y: HEIGHT / 2, scale: WIDTH / 1280 });
  const wheel = stage.addChild(new Container());
  places.forEach(([x, y], i) => wheel.addChild(new Sprite({ texture: textures[i % pictures], x, y, anchor: 0.5 })));
  return timed(canvas, () => {
    wheel.rotation += 0.01;
    renderer.render(stage);
  });
}
