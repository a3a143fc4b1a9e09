import type { InputSink } from './engine.ts';

const PLAYERS = 4;

/** A stick at rest is never quite centred. */
const DEAD_ZONE = 0.2;

/** Strengths come in steps, so that a trembling thumb does not fill a replay. */
const STEPS = 32;

/** Each key's buttons in the standard mapping, and the direction of a stick that also works it. */
const CONTROLS: { name: string; buttons: number[]; axis?: number; sign?: number }[] = [
  { name: 'PadA', buttons: [0] },
  { name: 'PadB', buttons: [1] },
  { name: 'PadX', buttons: [2] },
  { name: 'PadY', buttons: [3] },
  { name: 'PadL', buttons: [4, 6] },
  { name: 'PadR', buttons: [5, 7] },
  { name: 'PadSelect', buttons: [8] },
  { name: 'PadStart', buttons: [9] },
  { name: 'PadUp', buttons: [12], axis: 1, sign: -1 },
  { name: 'PadDown', buttons: [13], axis: 1, sign: 1 },
  { name: 'PadLeft', buttons: [14], axis: 0, sign: -1 },
  { name: 'PadRight', buttons: [15], axis: 0, sign: 1 },
  { name: 'PadAimLeft', buttons: [], axis: 2, sign: -1 },
  { name: 'PadAimRight', buttons: [], axis: 2, sign: 1 },
  { name: 'PadAimUp', buttons: [], axis: 3, sign: -1 },
  { name: 'PadAimDown', buttons: [], axis: 3, sign: 1 },
];

/** Polls the gamepads, which send no events, and passes on what changed. An unplugged one reads as all up. */
export class Gamepads {
  private readonly strengths = new Float64Array(PLAYERS * CONTROLS.length);

  constructor(private readonly sink: InputSink) {}

  poll(): void {
    const pads = connectedPads();
    for (let player = 0; player < PLAYERS; player++) {
      const pad = pads[player];
      CONTROLS.forEach(({ name, buttons, axis, sign }, control) => {
        let strength = 0;
        if (pad?.connected) {
          const push = axis === undefined ? 0 : ((pad.axes[axis] ?? 0) * (sign ?? 1) - DEAD_ZONE) / (1 - DEAD_ZONE);
          const pressed = buttons.some((button) => pad.buttons[button]?.pressed);
          strength = pressed ? 1 : Math.round(Math.max(0, push) * STEPS) / STEPS;
        }
        const index = player * CONTROLS.length + control;
        if (this.strengths[index] !== strength) this.sink.pad(player, name, strength);
        this.strengths[index] = strength;
      });
    }
  }
}

function connectedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // Some browsers refuse gamepads on plain HTTP, and in a frame that was not allowed them.
    return [];
  }
}
