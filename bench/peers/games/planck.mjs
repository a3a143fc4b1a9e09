import { sum, timed } from './canvas.mjs';
import { Box, World } from './planck.lib.mjs';

/** In metres of 32 pixels, with as many solver iterations as ours. */
export function pile({ places, walls }) {
  const world = new World({ gravity: { x: 0, y: 980 / 32 }, allowSleep: false });
  for (const [x, y, side] of walls) {
    const wall = world.createBody({ position: { x: x / 32, y: y / 32 } });
    wall.createFixture({ shape: new Box(side / 64, side / 64), friction: 0.5 });
  }
  const boxes = places.map(([x, y]) => {
    const box = world.createBody({ type: 'dynamic', position: { x: x / 32, y: y / 32 } });
    box.createFixture({ shape: new Box(0.5, 0.5), density: 1, friction: 0.5 });
    return box;
  });
  return {
    frame: () => timed(() => world.step(1 / 60, 8, 3)),
    outcome: () => sum(boxes, (box) => -box.getPosition().y * 32),
  };
}
