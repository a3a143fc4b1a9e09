import { sum, timed } from './canvas.mjs';
import RAPIER from './rapier.lib.mjs';

/** In metres of 32 pixels, with its own solver settings. */
export async function pile({ places, walls }) {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 980 / 32 });
  for (const [x, y, side] of walls) {
    world.createCollider(RAPIER.ColliderDesc.cuboid(side / 64, side / 64).setTranslation(x / 32, y / 32));
  }
  const boxes = places.map(([x, y]) => {
    const box = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(x / 32, y / 32)
        .setCanSleep(false),
    );
    world.createCollider(RAPIER.ColliderDesc.cuboid(0.5, 0.5), box);
    return box;
  });
  return { frame: () => timed(() => world.step()), outcome: () => sum(boxes, (box) => -box.translation().y * 32) };
}
