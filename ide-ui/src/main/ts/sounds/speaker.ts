import { RATE } from './effect';

let context: AudioContext | undefined;
let playing: AudioBufferSourceNode | undefined;

/** Plays samples in place of whatever was playing. Call it from a click or a key, before which a page must be silent. */
export function play(samples: Float32Array<ArrayBuffer>): void {
  context ??= new AudioContext();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
  buffer.copyToChannel(samples, 0);
  playing?.stop();
  playing = new AudioBufferSourceNode(context, { buffer });
  playing.connect(context.destination);
  playing.start();
  // A computer with no sound device refuses; there is nothing to tell its user.
  context.resume().catch(() => undefined);
}
