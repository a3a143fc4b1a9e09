/** Longer sounds are streamed: decoded whole, a minute of music would take 23 MB. */
const STREAM_SECONDS = 30;

/** How quickly a change of volume or pan arrives. A jump would click. */
const GLIDE_SECONDS = 0.01;

const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend'];

interface Sound {
  seconds: number;
  /** Decoded samples, or the URL to stream from. */
  source: Promise<AudioBuffer | null> | string;
}

interface Voice {
  sound: Sound;
  loop: boolean;
  pitch: number;
  /** When the game asked for it, in milliseconds. */
  asked: number;
  gain: GainNode;
  panner: StereoPannerNode;
  /** Null until it has started. */
  player: AudioBufferSourceNode | HTMLAudioElement | null;
}

/**
 * Plays the engine's voices with WebAudio. Java's `Audio` documents its methods. Browsers keep a page silent until a
 * click or a key, so voices wait for that. With no sound device, nothing plays and nothing fails.
 */
export class Speakers {
  /** While the game is hurried along, only what loops is started. */
  hushed = false;
  private readonly sounds = new Map<number, Sound>();
  private readonly voices = new Map<number, Voice>();
  private readonly listeners = new AbortController();
  private output: { context: AudioContext; master: GainNode } | null | undefined;
  private muted = false;
  private paused = false;

  constructor() {
    const options = { signal: this.listeners.signal, capture: true };
    GESTURES.forEach((gesture) => window.addEventListener(gesture, () => this.follow(), options));
    document.addEventListener('visibilitychange', () => this.follow(), options);
  }

  load(sound: number, file: Int8Array<ArrayBuffer>, format: string, seconds: number): void {
    const context = this.open()?.context;
    if (!context) return;
    release(this.sounds.get(sound));
    const source =
      seconds > STREAM_SECONDS
        ? URL.createObjectURL(new Blob([file], { type: format === 'mp3' ? 'audio/mpeg' : `audio/${format}` }))
        : context.decodeAudioData(file.buffer).catch(() => {
            console.warn(`This browser cannot decode a sound in the ${format} format.`);
            return null;
          });
    this.sounds.set(sound, { seconds, source });
  }

  play(id: number, soundNumber: number, loop: boolean, volume: number, pitch: number, pan: number): void {
    const sound = this.sounds.get(soundNumber);
    if (!sound || !this.output || (this.hushed && !loop)) return;
    const { context, master } = this.output;
    const gain = new GainNode(context, { gain: volume });
    const panner = new StereoPannerNode(context, { pan });
    // In stereo, the centre is full volume on both sides; a mono signal would lose 3 dB there.
    gain.channelCountMode = 'explicit';
    gain.connect(panner).connect(master);
    this.voices.set(id, { sound, loop, pitch, asked: performance.now(), gain, panner, player: null });
    if (context.state === 'running') void this.start(id);
    else this.dropStale();
  }

  adjust(id: number, volume: number, pitch: number, pan: number): void {
    const voice = this.voices.get(id);
    if (!voice) return;
    const now = voice.gain.context.currentTime;
    voice.gain.gain.setTargetAtTime(volume, now, GLIDE_SECONDS);
    voice.panner.pan.setTargetAtTime(pan, now, GLIDE_SECONDS);
    voice.pitch = pitch;
    tune(voice);
  }

  stop(id: number): void {
    const voice = this.voices.get(id);
    this.voices.delete(id);
    if (voice?.player instanceof HTMLAudioElement) voice.player.pause();
    else voice?.player?.stop();
    voice?.panner.disconnect();
  }

  setMuted(muted: boolean): void {
    this.muted = muted;
    if (this.output) this.output.master.gain.value = muted ? 0 : 1;
  }

  setPaused(paused: boolean): void {
    this.paused = paused;
    this.follow();
  }

  dispose(): void {
    this.listeners.abort();
    [...this.voices.keys()].forEach((id) => this.stop(id));
    this.sounds.forEach(release);
    this.output?.context.close().catch(ignore);
    this.output = null;
  }

  /** The device is opened for the first sound, so a silent game never asks for it. */
  private open(): { context: AudioContext } | null {
    if (this.output === undefined) {
      try {
        const context = new AudioContext();
        const master = new GainNode(context, { gain: this.muted ? 0 : 1 });
        master.connect(context.destination);
        context.onstatechange = () => this.followVoices();
        this.output = { context, master };
      } catch {
        this.output = null;
      }
    }
    return this.output;
  }

  /** Sound runs while the game does, and a hidden tab gets no frames. */
  private follow(): void {
    const context = this.output?.context;
    if (this.paused || document.hidden) context?.suspend().catch(ignore);
    else context?.resume().catch(ignore);
    this.followVoices();
  }

  private followVoices(): void {
    const running = this.output?.context.state === 'running';
    this.dropStale();
    for (const [id, { player }] of this.voices) {
      if (!player && running) void this.start(id);
      else if (player instanceof HTMLAudioElement && running) player.play().catch(ignore);
      else if (player instanceof HTMLAudioElement) player.pause();
    }
  }

  /** An effect that would have ended while the page was silent is not played late. */
  private dropStale(): void {
    for (const [id, voice] of this.voices) {
      const over = performance.now() - voice.asked > (voice.sound.seconds / voice.pitch) * 1000;
      if (over && !voice.player && !voice.loop) this.stop(id);
    }
  }

  private async start(id: number): Promise<void> {
    const source = await this.voices.get(id)?.sound.source;
    const voice = this.voices.get(id);
    if (!voice || voice.player || !this.output) return;
    if (!source) return this.stop(id);
    const { context } = this.output;
    if (typeof source === 'string') {
      const element = Object.assign(new Audio(source), { loop: voice.loop, preservesPitch: false });
      context.createMediaElementSource(element).connect(voice.gain);
      element.play().catch(ignore);
      voice.player = element;
    } else {
      voice.player = new AudioBufferSourceNode(context, { buffer: source, loop: voice.loop });
      voice.player.connect(voice.gain);
      voice.player.start();
    }
    tune(voice);
    voice.player.onended = () => this.stop(id);
  }
}

function tune({ player, pitch }: Voice): void {
  if (player instanceof HTMLAudioElement) player.playbackRate = pitch;
  else if (player) player.playbackRate.value = pitch;
}

function release(sound: Sound | undefined): void {
  if (typeof sound?.source === 'string') URL.revokeObjectURL(sound.source);
}

/** For refusals that only mean silence for now: the next gesture tries again. */
function ignore(): void {}
