import { newCanvas, timedDrawing } from './canvas.mjs';
import { startGame } from './player.js';

/** Plays a pack whose judge prints the outcome in the last frame of the warm-up. */
export async function play(file) {
  const canvas = newCanvas();
  let printed = NaN;
  let failure;
  const game = await startGame({
    canvas,
    pack: new Uint8Array(await (await fetch(file)).arrayBuffer()),
    paused: true,
    onConsole: (line) => (printed = Number(line)),
    onError: (error) => (failure ??= error.message),
    onCrash: (message) => (failure ??= message),
  });
  const step = () => {
    game.step();
    // A game that has failed would look fast.
    if (failure !== undefined) throw new Error(failure);
  };
  return { frame: timedDrawing(canvas.getContext('webgl2'), step), outcome: () => printed };
}
