import { text } from '../widgets/messages';
import { measure, type Generator } from './effect';

export interface Slider {
  key: string;
  label: string;
  spell(value: number): string;
}

export const PRESETS: { kind: Generator; icon: string; label: string }[] = [
  { kind: 'pickupCoin', icon: 'coins', label: text('sound.coin') },
  { kind: 'jump', icon: 'arrow-up', label: text('sound.jump') },
  { kind: 'hitHurt', icon: 'swords', label: text('sound.hit') },
  { kind: 'explosion', icon: 'bomb', label: text('sound.explosion') },
  { kind: 'laserShoot', icon: 'zap', label: text('sound.shoot') },
  { kind: 'powerUp', icon: 'sparkles', label: text('sound.powerUp') },
  { kind: 'blipSelect', icon: 'message-square', label: text('sound.blip') },
  { kind: 'click', icon: 'mouse-pointer-2', label: text('sound.click') },
  { kind: 'synth', icon: 'music', label: text('sound.note') },
  { kind: 'random', icon: 'dices', label: text('sound.random') },
];

/** By `wave_type`. */
export const WAVE_NAMES = [text('sound.square'), text('sound.saw'), text('sound.sine'), text('sound.noise')];

const percent = (key: string, label: string): Slider => ({
  key,
  label,
  spell: (value) => `${Math.round(value * 100)}%`,
});

const seconds = (key: string, label: string): Slider => ({
  key,
  label,
  spell: (value) => text('sound.milliseconds', Math.round(1000 * measure(key, value))),
});

/** At `off` the setting does nothing. */
const hertz = (key: string, label: string, off?: number): Slider => ({
  key,
  label,
  spell: (value) => (value === off ? text('sound.off') : text('sound.hertz', Math.round(measure(key, value)))),
});

const interval = (key: string, label: string): Slider => ({
  key,
  label,
  spell: (value) => (value === 0 ? text('sound.off') : `× ${measure(key, value).toFixed(2)}`),
});

export const GROUPS: { title: string; sliders: Slider[] }[] = [
  {
    title: text('sound.loudness'),
    sliders: [
      percent('sound_vol', text('sound.volume')),
      seconds('p_env_attack', text('sound.attack')),
      seconds('p_env_sustain', text('sound.sustain')),
      percent('p_env_punch', text('sound.punch')),
      seconds('p_env_decay', text('sound.decay')),
    ],
  },
  {
    title: text('sound.pitchGroup'),
    sliders: [
      hertz('p_base_freq', text('sound.pitch')),
      percent('p_freq_ramp', text('sound.slide')),
      percent('p_freq_dramp', text('sound.curve')),
      hertz('p_freq_limit', text('sound.lowest'), 0),
      hertz('p_repeat_speed', text('sound.repeat'), 0),
    ],
  },
  {
    title: text('sound.tuneGroup'),
    sliders: [
      interval('p_arp_mod', text('sound.leap')),
      percent('p_arp_speed', text('sound.leapSpeed')),
      percent('p_vib_strength', text('sound.vibrato')),
      hertz('p_vib_speed', text('sound.vibratoSpeed'), 0),
    ],
  },
  {
    title: text('sound.tone'),
    sliders: [
      percent('p_duty', text('sound.thinness')),
      percent('p_duty_ramp', text('sound.thinnessSweep')),
      percent('p_pha_offset', text('sound.flanger')),
      percent('p_pha_ramp', text('sound.flangerSweep')),
    ],
  },
  {
    title: text('sound.filters'),
    sliders: [
      hertz('p_lpf_freq', text('sound.lowPass'), 1),
      percent('p_lpf_ramp', text('sound.lowPassSweep')),
      percent('p_lpf_resonance', text('sound.resonance')),
      hertz('p_hpf_freq', text('sound.highPass'), 0),
      percent('p_hpf_ramp', text('sound.highPassSweep')),
    ],
  },
];
