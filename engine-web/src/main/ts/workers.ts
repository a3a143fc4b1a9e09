/** Runs a game's parallel scripts on Web Workers, or on the page's own thread where none can start. */
import type { LaneSession, LoadedEngine } from './engine.ts';

/** A worker's first message: the URLs of the engine and, for WebAssembly, its loader. */
export interface WorkerStart {
  engine: string;
  loader?: string;
}

/** A message to a lane, or its answer. */
export interface Letter {
  lane: number;
  bytes: Int8Array;
}

export interface WorkerRequest {
  letters: Letter[];
  /** The game's scripts, when this worker does not have them yet. */
  code?: Int8Array;
}

export type WorkerAnswer = 'ready' | 'failed' | Letter[];

export function answerAll(lanes: LaneSession, { letters, code }: WorkerRequest): Letter[] {
  if (code) lanes.load(code);
  return letters.map(({ lane, bytes }) => ({ lane, bytes: lanes.answer(lane, bytes) }));
}

/** What to hand over, rather than copy, with a message of these letters. */
export function buffersOf(letters: Letter[]): Transferable[] {
  return letters.map(({ bytes }) => bytes.buffer);
}

/** Each worker holds a copy of the engine, so more would cost a phone too much memory. */
const MAX_WORKERS = 8;

interface Listener {
  answered(lane: number, bytes: Int8Array): void;
  crashed(reason: string): void;
}

/** One worker. Requests wait until it has loaded the engine, so that the page can still take them if it cannot. */
class Seat {
  /** How many letters it has yet to answer. */
  load = 0;

  private worker?: Worker;
  private local?: LaneSession;
  private held: WorkerRequest[] | null = [];
  private unposted: Letter[] = [];
  private code?: Int8Array;

  constructor(
    private readonly loaded: LoadedEngine,
    private readonly listener: Listener,
    wantsWorker: boolean,
  ) {
    try {
      if (wantsWorker) this.worker = this.start();
    } catch (error) {
      console.warn('A worker could not start, so parallel scripts share the main thread.', error);
    }
    if (!this.worker) this.takeOver();
  }

  /** Keeps a letter until {@link post}. */
  add(letter: Letter): void {
    this.load++;
    this.unposted.push(letter);
  }

  post(code: Int8Array | undefined): void {
    if (this.unposted.length === 0) return;
    const request = { letters: this.unposted, code: code === this.code ? undefined : code };
    this.unposted = [];
    this.code = code;
    this.deliver(request);
  }

  close(): void {
    this.worker?.terminate();
  }

  private start(): Worker {
    const { locate, target } = this.loaded;
    // A classic script: a page opened from a file may not start a module worker.
    const worker = new Worker(locate('worker.js'));
    worker.onmessage = ({ data }: MessageEvent<WorkerAnswer>) => {
      if (data === 'ready') this.release();
      else if (data === 'failed') this.takeOver();
      else this.finish(data);
    };
    worker.onerror = (event) => {
      if (this.held) this.takeOver();
      else this.listener.crashed(event.message);
    };
    const start: WorkerStart =
      target === 'wasm'
        ? { engine: locate('engine.wasm'), loader: locate('engine-loader.js') }
        : { engine: locate('engine.js') };
    worker.postMessage(start);
    return worker;
  }

  private takeOver(): void {
    this.close();
    try {
      this.local = this.loaded.engine.openLanes();
      this.release();
    } catch (error) {
      this.listener.crashed(String(error));
    }
  }

  private release(): void {
    const held = this.held ?? [];
    this.held = null;
    for (const request of held) this.deliver(request);
  }

  private deliver(request: WorkerRequest): void {
    if (this.held) {
      this.held.push(request);
    } else if (this.local) {
      this.finish(answerAll(this.local, request));
    } else {
      this.worker?.postMessage(request, buffersOf(request.letters));
    }
  }

  private finish(answers: Letter[]): void {
    this.load -= answers.length;
    for (const { lane, bytes } of answers) this.listener.answered(lane, bytes);
  }
}

/** Starts workers as lanes first need them. Jobs have workers of their own, so a long one never holds up a frame. */
export class WorkerPool implements Listener {
  private readonly size: number;
  private readonly seats = new Map<number, Seat>();
  private readonly jobSeats: Seat[] = [];
  private readonly answers = new Map<number, Int8Array>();
  private code?: Int8Array;
  private crash?: string;
  private wake?: () => void;

  /** The page's thread rests while lanes work, so by default they get every core. */
  constructor(
    private readonly loaded: LoadedEngine,
    wanted = navigator.hardwareConcurrency || 2,
  ) {
    this.size = Math.max(0, Math.min(MAX_WORKERS, Math.floor(wanted)));
  }

  /** Whether the game has ever sent a message. */
  get isUsed(): boolean {
    return this.code !== undefined;
  }

  setCode(code: Int8Array): void {
    this.code = code;
  }

  send(lane: number, isJob: boolean, bytes: Int8Array): void {
    const seat = lane < 0 ? this.generatorSeat(lane) : isJob ? this.jobSeat() : this.seatOf(lane);
    seat.add({ lane, bytes });
    if (lane < 0 || isJob) seat.post(this.code);
  }

  /** A step sends to all its lanes and then asks this, so each worker gets one message a step, and not one a lane. */
  hasAnswered(lane: number): boolean {
    for (const seat of this.seats.values()) seat.post(this.code);
    if (this.crash !== undefined) throw new Error(`A worker failed: ${this.crash}`);
    return this.answers.has(lane);
  }

  take(lane: number): Int8Array | undefined {
    const answer = this.answers.get(lane);
    this.answers.delete(lane);
    return answer;
  }

  /** Settles at the next answer, or when there will be none. */
  news(): Promise<void> {
    return new Promise((resolve) => (this.wake = resolve));
  }

  answered(lane: number, bytes: Int8Array): void {
    this.answers.set(lane, bytes);
    this.wake?.();
  }

  crashed(reason: string): void {
    this.crash = reason;
    this.wake?.();
  }

  close(): void {
    for (const seat of [...this.seats.values(), ...this.jobSeats]) seat.close();
    this.wake?.();
  }

  private seatOf(lane: number): Seat {
    const number = lane % Math.max(1, this.size);
    const seat = this.seats.get(number) ?? new Seat(this.loaded, this, this.size > 0);
    this.seats.set(number, seat);
    return seat;
  }

  /** A lane that generates chunks works beside the frame, as a job does, but keeps to one worker, which has its VM. */
  private generatorSeat(lane: number): Seat {
    const number = (-1 - lane) % Math.max(1, this.size - 1);
    while (this.jobSeats.length <= number) this.jobSeats.push(new Seat(this.loaded, this, this.size > 0));
    return this.jobSeats[number];
  }

  private jobSeat(): Seat {
    const seats = this.jobSeats;
    if (seats.every((seat) => seat.load > 0) && seats.length < Math.max(1, this.size - 1)) {
      seats.push(new Seat(this.loaded, this, this.size > 0));
    }
    return seats.reduce((best, seat) => (seat.load < best.load ? seat : best));
  }
}
