// As much of the package as we use. It has no types of its own.
declare module 'jsfxr' {
  export type Settings = Record<string, number>;

  export type Generator =
    | 'pickupCoin'
    | 'jump'
    | 'hitHurt'
    | 'explosion'
    | 'laserShoot'
    | 'powerUp'
    | 'blipSelect'
    | 'click'
    | 'synth'
    | 'random';

  interface Params extends Record<Generator | 'mutate', () => Params> {
    fromJSON(settings: Settings): Params;
  }

  export const jsfxr: {
    Params: new () => Params;
    SoundEffect: new (settings: Settings) => { getRawBuffer(): { normalized: number[] } };
    parameters: { order: string[]; signed: string[] };
    /** From a slider's place to what the synthesizer uses, and from that to seconds, hertz and the like. */
    convert: Record<'sliders' | 'domain', Record<string, (value: number) => number>>;
  };
}
