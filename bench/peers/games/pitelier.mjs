import { newCanvas, timedDrawing } from './canvas.mjs';
import { startGame } from './player.js';

/** Plays a pack whose judge prints the outcome in the last frame of the warm-up. */
export async function play(file) {
  const canvas = newCanvas();
  let printed = NaN;
  const game = await startGame({
    canvas,
    pack: new Uint8Array(await (await fetch(file)).arrayBuffer()),
    paused: true,
    onConsole: (line) => (printed = Number(line)),
    onError: (error) => {
      throw new Error(error.message);
    },
  });
  return { frame: timedDrawing(canvas.getContext('webgl2'), () => game.step()), outcome: () => printed };
}
