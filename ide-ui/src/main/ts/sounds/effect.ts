import { jsfxr, type Generator, type Settings } from 'jsfxr';
import { live } from '../live/link';
import { toBase64 } from '../widgets/base64';
import { clamp } from '../widgets/dom';
import { text } from '../widgets/messages';

export type { Generator, Settings };

export const RATE = 44_100;
const WAVES = 4;

const FORMAT = 1;
const USUAL_VOLUME = 0.25;
/** A sound that is cut off at full swing would click. */
const FADE_SAMPLES = 128;
const MOST_SAMPLE = 0x7fff;

export const leastOf = (key: string): number => (jsfxr.parameters.signed.includes(key) ? -1 : 0);

/** Every setting, within its range and to three places. Generators and mutation overshoot, and files may hold anything. */
function tidy(source: object): Settings {
  const usual = { ...new jsfxr.Params(), sound_vol: USUAL_VOLUME } as Record<string, unknown>;
  const settings: Settings = {};
  for (const key of [...jsfxr.parameters.order, 'sound_vol']) {
    const given = (source as Record<string, unknown>)[key];
    const value = Number(Number.isFinite(given) ? given : usual[key]);
    settings[key] =
      key === 'wave_type'
        ? clamp(Math.round(value), 0, WAVES - 1)
        : Math.round(clamp(value, leastOf(key), 1) * 1000) / 1000;
  }
  return settings;
}

/** A new sound of a kind, which is different every time. */
export function generate(kind: Generator, volume = USUAL_VOLUME): Settings {
  // Generators leave a sign on settings that the synthesizer squares, such as the lengths.
  const made = Object.entries(new jsfxr.Params()[kind]()).map(([key, value]: [string, number]) => [
    key,
    leastOf(key) < 0 ? value : Math.abs(value),
  ]);
  return tidy({ ...Object.fromEntries(made), sound_vol: volume });
}

export function mutate(settings: Settings): Settings {
  const params = new jsfxr.Params().fromJSON(settings);
  params.mutate();
  return tidy(params);
}

/** Nothing if they are damaged, or from a later release. */
export function parseSettings(json: string): Settings | undefined {
  try {
    const stored = JSON.parse(json) as { format?: unknown };
    return stored.format === FORMAT ? tidy(stored) : undefined;
  } catch {
    return undefined;
  }
}

/** A setting in its own unit, such as seconds. */
export function measure(key: string, value: number): number {
  return jsfxr.convert.domain[key](jsfxr.convert.sliders[key](value));
}

/** Never empty. Samples past -1 and 1 are left for the caller to notice. */
export function synthesize(settings: Settings): Float32Array<ArrayBuffer> {
  const { normalized } = new jsfxr.SoundEffect({ ...settings, sample_rate: RATE, sample_size: 8 }).getRawBuffer();
  const samples = new Float32Array(Math.max(normalized.length, FADE_SAMPLES));
  // A stage of the envelope that has no length gives one sample that is not a number.
  normalized.forEach((sample, at) => {
    samples[at] = (sample || 0) * Math.min(1, (normalized.length - at) / FADE_SAMPLES);
  });
  return samples;
}

/** Resolves to whether it was saved. */
export async function save(path: string, settings: Settings, samples: Float32Array, fresh = false): Promise<boolean> {
  const bytes = new DataView(new ArrayBuffer(2 * samples.length));
  samples.forEach((sample, at) => bytes.setInt16(2 * at, Math.round(clamp(sample, -1, 1) * MOST_SAMPLE), true));
  return (await live.visit()).client.outbox.submit({
    kind: 'Sound',
    label: fresh ? text('sound.new') : text('sound.tune'),
    path,
    fresh,
    settings: JSON.stringify({ format: FORMAT, ...settings }),
    samples: toBase64(new Uint8Array(bytes.buffer)),
  });
}

export function newSound(path: string): Promise<boolean> {
  const settings = generate('pickupCoin');
  return save(path, settings, synthesize(settings), true);
}
