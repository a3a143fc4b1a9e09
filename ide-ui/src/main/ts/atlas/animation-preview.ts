import { element, Widget } from '../widgets/dom';
import { drawFrame, type Frame } from '../widgets/pictures';

interface Clip {
  image: string;
  frames: Frame[];
  fps: number;
}

/** Plays frames of a sheet over and over. */
export class AnimationPreview extends Widget {
  readonly #canvas = element('canvas', { 'aria-hidden': 'true' });
  clip: Clip | undefined;

  protected build(): void {
    this.append(this.#canvas);
  }

  protected override connected(signal: AbortSignal): void {
    let shown: Frame | undefined;
    const play = (milliseconds: number) => {
      if (signal.aborted) return;
      requestAnimationFrame(play);
      const { clip } = this;
      const frame = clip?.frames[Math.floor((milliseconds / 1000) * clip.fps) % clip.frames.length];
      if (clip && frame && frame !== shown) void drawFrame(this.#canvas, clip.image, frame);
      shown = frame;
    };
    requestAnimationFrame(play);
  }
}
