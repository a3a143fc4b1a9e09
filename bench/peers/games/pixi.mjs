import { HEIGHT, newCanvas, sum, timedDrawing, WIDTH, ZOOM } from './canvas.mjs';
import { Assets, Container, Sprite, WebGLRenderer } from './pixi.min.mjs';

export async function wheel({ places, pictures }) {
  const renderer = new WebGLRenderer();
  await renderer.init({ canvas: newCanvas(), width: WIDTH, height: HEIGHT });
  const textures = await Promise.all([...Array(pictures).keys()].map((i) => Assets.load(`p${i}.png`)));
  const stage = new Container({ x: WIDTH / 2, y: HEIGHT / 2, scale: ZOOM });
  const parent = stage.addChild(new Container());
  places.forEach(([x, y], i) => parent.addChild(new Sprite({ texture: textures[i % pictures], x, y, anchor: 0.5 })));
  return {
    frame: timedDrawing(renderer.gl, () => {
      parent.rotation += 0.01;
      renderer.render(stage);
    }),
    outcome: () => sum(parent.children, (sprite) => Math.max(0, stage.toLocal(sprite.getGlobalPosition()).x) ** 2),
  };
}
