/** Loads the compiled engine, and types the line between it and the host script. Java's side is `Exports`. */
import type { EngineOptions, GameError, ProjectInfo, Target } from './api.ts';
import type { ReplayFile, ScriptDebugger } from './debug-api.ts';
import type { Speakers } from './speakers.ts';
import type { Renderer } from './renderer.ts';
import type { WorkerPool } from './workers.ts';
import type { WorldShelf } from './worlds.ts';

/** What the engine may ask of the page. It never fetches or stores by itself. */
export interface Host {
  graphics: Renderer;
  audio: Speakers;
  worlds: WorldShelf;
  print(line: string): void;
  report(
    severity: GameError['severity'],
    file: string,
    line: number,
    node: string,
    message: string,
    traceback: string,
    times: number,
  ): void;
  /** Says why a call that follows returns null or false. */
  refuse(message: string): void;
  readSave(name: string): string | null;
  /** Returns why it could not be stored, or an empty string. */
  writeSave(name: string, text: string): string;
  deleteSave(name: string): void;
  now(): number;
}

/** What the player does, in CSS pixels. Keys have the names of `input.pite.toml`. */
export interface InputSink {
  key(name: string, down: boolean): void;
  mouse(x: number, y: number): void;
  wheel(x: number, y: number): void;
  touch(finger: number, down: boolean, x: number, y: number): void;
  pad(player: number, name: string, strength: number): void;
  type(text: string): void;
  loseFocus(): void;
  /** Whether a text input has the game's focus. */
  wantsText(): boolean;
  /** Whether the game has a control for Tab to go to. */
  takesTab(backward: boolean): boolean;
}

export interface Project extends ProjectInfo {
  /** Each action's bindings. Empty when the project wants no on-screen controls. */
  touchActions: Record<string, string[]>;
}

/** Methods that return a string return JSON, except for `stateHash`. */
interface Session {
  project(): string;
  resize(width: number, height: number, pixelRatio: number): void;
  showColliders(shown: boolean): void;
  draw(): void;
  patch(bytes: Int8Array): boolean;
  nodes(): string;
}

export interface GameSession extends Session, InputSink {
  /** Plays a frame without drawing it. Returns false once the game is over. */
  advance(seconds: number): boolean;
  /** Whether the frame needs an answer from a worker. `advance` then goes on with the same frame. */
  isWaiting(): boolean;
  /** Hands the changed chunks of streaming worlds to the host. */
  saveWorlds(): void;
  /** The length of a replay's next frame, or 0 in live play. */
  replayedSeconds(): number;
  frames(): number;
  /** 0: script milliseconds, 1: physics milliseconds, 2: draw calls, 3: quads. */
  cost(which: number): number;
  variables(id: string): string;
  stateHash(): string;
  replay(): Int8Array | null;
  debug(): ScriptDebugger;
  /** Leaves the replay for live input, and tells whether there was one to leave. */
  takeOver(): boolean;
}

export interface EditSession extends Session {
  /** Whether a streaming world is still filling in, which it does only as it is drawn. */
  isStreaming(): boolean;
  load(bytes: Int8Array): boolean;
  openScene(path: string): void;
  setView(x: number, y: number, zoom: number): void;
  /** A value is told by its kind: "number" and "boolean" use x, "vector" x and y, and "text" the text. */
  setProperty(id: string, key: string, kind: string, x: number, y: number, text: string): boolean;
  setCell(id: string, layer: number, column: number, row: number, frame: string, flips: number): void;
  pick(x: number, y: number): string;
}

/** The side of a game that runs on a worker. */
export interface LaneSession {
  load(code: Int8Array): void;
  answer(lane: number, message: Int8Array): Int8Array;
}

export interface Engine {
  openLanes(): LaneSession;
  openGame(
    host: Host,
    pack: Int8Array,
    scene: string,
    seed: number,
    record: boolean,
    replay: Int8Array,
    workers: WorkerPool,
  ): GameSession | null;
  openRerun(host: Pick<Host, 'refuse' | 'now'>, pack: Int8Array, replay: Int8Array): GameSession | null;
  readReplay(host: Pick<Host, 'refuse'>, replay: Int8Array): ReplayFile | null;
  openEditor(host: Host, pack: Int8Array, scene: string, workers: { next(): WorkerPool }): EditSession | null;
}

export interface LoadedEngine {
  target: Exclude<Target, 'auto'>;
  engine: Engine;
  /** The URL of one of the engine's files. */
  locate: (name: string) => string;
}

interface WasmLoader {
  load(
    code: ArrayBuffer,
    options: { installImports(imports: { teavmMath: object }): void },
  ): Promise<{ exports: Engine }>;
}

/** A module that declares one struct type, which only a browser with WebAssembly GC accepts. */
const GC_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0]);

/**
 * A module that exports `ceil`, `floor` and `sqrt`, each one instruction. TeaVM imports those from JavaScript, and
 * crossing over for every call is slow.
 */
// prettier-ignore
const MATH = new Uint8Array([
  0, 97, 115, 109, 1, 0, 0, 0,
  1, 6, 1, 0x60, 1, 0x7c, 1, 0x7c, // One type: from f64 to f64.
  3, 4, 3, 0, 0, 0, // Three functions of it.
  7, 23, 3, ...['ceil', 'floor', 'sqrt'].flatMap((name, i) => [name.length, ...new TextEncoder().encode(name), 0, i]),
  10, 19, 3, ...[0x9b, 0x9c, 0x9f].flatMap((instruction) => [5, 0, 0x20, 0, instruction, 0x0b]),
]);

/** The engine has no static state, so every game on a page shares one copy. */
const wasmByUrl = new Map<string, Promise<Engine>>();

export async function loadEngine(
  options: Pick<EngineOptions, 'engineBase' | 'locate' | 'target'>,
): Promise<LoadedEngine> {
  const base = new URL(
    (options.engineBase ?? new URL('.', import.meta.url).href).replace(/([^/])$/, '$1/'),
    document.baseURI,
  );
  const locate = options.locate ?? ((name) => new URL(name, base).href);
  const target = options.target ?? 'auto';
  if (target === 'wasm' || (target === 'auto' && typeof WebAssembly === 'object' && WebAssembly.validate(GC_PROBE))) {
    try {
      return { target: 'wasm', locate, engine: await sharedWasm(locate) };
    } catch (error) {
      if (target === 'wasm') throw new Error('The WebAssembly engine could not be loaded.', { cause: error });
      console.warn('WebAssembly failed, so the JavaScript engine is used.', error);
    }
  }
  try {
    return { target: 'js', locate, engine: (await import(locate('engine.js'))) as Engine };
  } catch (error) {
    throw new Error('The game engine could not be loaded. Check your connection, and try again.', { cause: error });
  }
}

function sharedWasm(locate: (name: string) => string): Promise<Engine> {
  const url = locate('engine.wasm');
  let loading = wasmByUrl.get(url);
  if (!loading) {
    loading = loadWasm(url, locate('engine-loader.js'));
    wasmByUrl.set(url, loading);
    loading.catch(() => wasmByUrl.delete(url));
  }
  return loading;
}

export async function loadWasm(url: string, loaderUrl: string): Promise<Engine> {
  // Bytes and not a stream: streaming would need the host to know the file's media type.
  const [loader, code] = await Promise.all([
    import(loaderUrl) as Promise<WasmLoader>,
    fetch(url).then((response) => response.arrayBuffer()),
  ]);
  const math = (await WebAssembly.instantiate(MATH)).instance.exports;
  const installImports = (imports: { teavmMath: object }) => {
    imports.teavmMath = Object.assign(Object.create(imports.teavmMath) as object, math);
  };
  return (await loader.load(code, { installImports })).exports;
}

/** The same bytes as Java sees them. */
export function signed(bytes: Uint8Array): Int8Array {
  return new Int8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
