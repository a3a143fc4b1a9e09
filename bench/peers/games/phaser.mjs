import { HEIGHT, newCanvas, sum, timedDrawing, WIDTH, ZOOM } from './canvas.mjs';
import * as Phaser from './phaser.esm.min.js';

const FRAME = 1000 / 60;

/** Makes a game whose frames we step ourselves. `create` returns its outcome. */
function start(pictures, physics, create, update) {
  return new Promise((resolve) => {
    let time = 0;
    const game = new Phaser.Game({
      type: Phaser.WEBGL,
      canvas: newCanvas(),
      width: WIDTH,
      height: HEIGHT,
      banner: false,
      audio: { noAudio: true },
      physics,
      scene: {
        preload() {
          for (let i = 0; i < pictures; i++) this.load.image(`p${i}`, `p${i}.png`);
        },
        create() {
          game.loop.sleep();
          this.cameras.main.setZoom(ZOOM).centerOn(0, 0);
          const outcome = create(this);
          resolve({ frame: timedDrawing(game.renderer.gl, () => game.step((time += FRAME), FRAME)), outcome });
        },
        update,
      },
    });
  });
}

class Bouncer extends Phaser.GameObjects.Sprite {
  constructor(scene, x, y, texture) {
    super(scene, x, y, texture);
    this.dx = y / 3;
    this.dy = x / 6;
    this.x0 = x;
    this.y0 = y;
  }

  preUpdate(time, delta) {
    super.preUpdate(time, delta);
    this.x += (this.dx * delta) / 1000;
    this.y += (this.dy * delta) / 1000;
    if (Math.abs(this.x - this.x0) > 50) this.dx = -this.dx;
    if (Math.abs(this.y - this.y0) > 50) this.dy = -this.dy;
  }
}

export function bouncers({ places, pictures }) {
  return start(pictures, undefined, (scene) => {
    const sprites = places.map(([x, y], i) => scene.add.existing(new Bouncer(scene, x, y, `p${i % pictures}`)));
    return () => sum(sprites, (sprite) => Math.abs(sprite.x - sprite.x0));
  });
}

export function crowd({ places, walkers, map }) {
  let areas;
  let characters;
  const box = (scene, x, y, side) => scene.physics.add.existing(scene.add.zone(x, y, side, side));
  const create = (scene) => {
    const tiles = scene.make.tilemap({ data: map, tileWidth: 16, tileHeight: 16 });
    const ground = tiles.createLayer(0, tiles.addTilesetImage('p0'), -map[0].length * 8, -map.length * 8);
    ground.setCollision(0);
    areas = places.map(([x, y]) => Object.assign(box(scene, x, y, 16), { x0: x, y0: y }));
    areas.forEach((area) => area.body.setVelocity(area.y0 / 3, area.x0 / 6));
    characters = walkers.map(([x, y]) => Object.assign(box(scene, x, y, 12), { speed: 100 }));
    characters.forEach((character) => character.body.setGravityY(900));
    // Only a physics group is searched through the world's tree; against an array, every pair is tested.
    const allAreas = scene.physics.add.group();
    allAreas.defaults = {};
    allAreas.addMultiple(areas);
    let overlaps = 0;
    scene.physics.add.collider(characters, ground);
    scene.physics.add.overlap(characters, allAreas, () => overlaps++);
    return () => {
      overlaps = 0;
      scene.physics.overlap(characters, allAreas, () => overlaps++);
      return overlaps;
    };
  };
  return start(1, { default: 'arcade', arcade: { fixedStep: false } }, create, () => {
    for (const { body, x, y, x0, y0 } of areas) {
      if (Math.abs(x - x0) > 50) body.velocity.x = Math.sign(x0 - x) * Math.abs(body.velocity.x);
      if (Math.abs(y - y0) > 50) body.velocity.y = Math.sign(y0 - y) * Math.abs(body.velocity.y);
    }
    for (const character of characters) {
      if (character.body.blocked.left || character.body.blocked.right) character.speed = -character.speed;
      character.body.setVelocityX(character.speed);
    }
  });
}
