import type { ProjectInfo } from '../../../../../engine-web/src/main/ts/api';
import { element } from '../widgets/dom';

const WIDTH = 480;
const HEIGHT = 270;

/** Keeps the middle of the game's picture for the dashboard. Call it in the frame that drew it, before WebGL clears it. */
export function saveThumbnail(
  project: string,
  game: HTMLCanvasElement,
  { windowWidth, windowHeight }: ProjectInfo,
): void {
  const fit = Math.min(game.width / windowWidth, game.height / windowHeight);
  const width = fit * Math.min(windowWidth, (windowHeight * WIDTH) / HEIGHT);
  const height = (width * HEIGHT) / WIDTH;
  const small = element('canvas', { width: WIDTH, height: HEIGHT });
  small
    .getContext('2d')
    ?.drawImage(game, (game.width - width) / 2, (game.height - height) / 2, width, height, 0, 0, WIDTH, HEIGHT);
  small.toBlob((body) => {
    // A project does without its picture, so a failure is not worth a message.
    fetch(`api/projects/${project}/thumbnail`, { method: 'PUT', body }).catch(() => undefined);
  });
}
