/** The types of `player.js`, the ES module that plays a pack in a canvas. Import them with `import type`. */
import type { ReplayTools, ScriptDebugger } from './debug-api.ts';

/** A property's value. Vectors are two numbers, and colours are `#rrggbbaa`. */
export type PropertyValue = null | boolean | number | string | readonly number[];

/** The engine's builds. `auto` takes WebAssembly, and falls back to JavaScript. */
export type Target = 'auto' | 'wasm' | 'js';

export interface EngineOptions {
  /** The canvas to draw in. Give it a size in CSS: its pixels follow that size and the device pixel ratio. */
  canvas: HTMLCanvasElement;
  pack: Uint8Array;
  /** The folder that holds the engine's files. By default, the one that `player.js` came from. */
  engineBase?: string;
  /** Gives an engine file's URL by its name, for files that are not in `engineBase`. */
  locate?: (name: string) => string;
  target?: Target;
  /** The scene to open, as a `res://` path. By default, the project's main scene. */
  scene?: string;
  onError?: (error: GameError) => void;
  /** The engine itself has failed, and has stopped. */
  onCrash?: (message: string) => void;
}

export interface GameError {
  /** After a warning the engine worked around the fault. After an error, a script is parked or a file unused. */
  severity: 'error' | 'warning';
  /** 1 at first. The same problem is told again only when it has happened 10, 100, 1,000… times. */
  times: number;
  /** A `res://` path, or empty. */
  file: string;
  /** Counted from 1, or 0 when there is none. */
  line: number;
  /** A node's id, or empty. */
  node: string;
  message: string;
  traceback: string;
}

/** What one frame cost. Times are in milliseconds. */
export interface FrameTimings {
  frame: number;
  total: number;
  script: number;
  physics: number;
  draw: number;
  drawCalls: number;
  quads: number;
}

export interface LiveNode {
  id: string;
  type: string;
  name: string;
  parent: string | null;
  props: Record<string, PropertyValue>;
}

export interface GameOptions extends EngineOptions {
  /** By default, a fresh one. */
  seed?: number;
  /** Names the game's saves and worlds in the browser's storage. Without it, they last until the game stops. */
  saveKey?: string;
  /** Keeps the run's log, for {@link RunningGame.replay}. */
  record?: boolean;
  /** Plays this log instead of live input, and pauses at its end. With `record`, live play can go on from it. */
  replay?: Uint8Array;
  /** The most Web Workers for parallel scripts: one a core by default, 8 at most. With 0 they share the page's thread. */
  workers?: number;
  /** Starts paused, before the first frame. */
  paused?: boolean;
  /** Where keys are heard. By default the canvas, while it has the focus. */
  keyboard?: 'canvas' | 'window';
  onConsole?: (line: string) => void;
  onFrame?: (timings: FrameTimings) => void;
  /** Gets the game's debugger before any script runs. Such a game learns of a new size only when it is resumed. */
  onDebugger?: (debug: ScriptDebugger) => void;
  /** A frame has been played, and not yet drawn. True pauses the game there. */
  onAdvance?: () => boolean;
  /** The game called `pite.quit()`, or its replay ended. */
  onEnd?: () => void;
}

export interface ProjectInfo {
  name: string;
  windowWidth: number;
  windowHeight: number;
}

export interface RunningGame {
  readonly target: Exclude<Target, 'auto'>;
  readonly project: ProjectInfo;
  readonly paused: boolean;
  /** How many frames have been played. */
  readonly frame: number;
  /** Whether input comes from the `replay` option. */
  readonly replaying: boolean;
  pause(): void;
  resume(): void;
  /**
   * Pauses, then plays this many frames (one by default) of 1/60 s, and draws the last. Only a game with
   * parallel scripts can still be playing them when this returns.
   */
  step(frames?: number): Promise<void>;
  /** As `step`, silently, up to a frame or for some milliseconds, whichever comes first. */
  skip(frame: number, milliseconds: number): Promise<void>;
  /** Leaves a replay for live input. Needs the `record` option, and tells whether it could. */
  takeOver(): boolean;
  /** Ends the game and frees what it holds. The canvas can be used again. */
  stop(): void;
  /** Hot-reloads the contents of a partial pack. */
  patch(patch: Uint8Array): void;
  /** Every node, in tree order. */
  liveTree(): LiveNode[];
  /** The attributes of a node's script, each as Python would show it. */
  variables(id: string): Record<string, string>;
  stateHash(): string;
  /** The log of the run so far. Needs the `record` option. */
  replay(): Uint8Array;
  setDebugColliders(shown: boolean): void;
  setMuted(muted: boolean): void;
}

/** The world point at the centre of the canvas, and CSS pixels per world unit. */
export interface View {
  x: number;
  y: number;
  zoom: number;
}

export interface ViewportNode extends LiveNode {
  /** False when the node or one of its ancestors is hidden. */
  visible: boolean;
  /** From the node's space to the world: x' = a x + c y + tx, y' = b x + d y + ty. Null without a position. */
  matrix: [a: number, b: number, c: number, d: number, tx: number, ty: number] | null;
  /** What the node draws, in its own space. Null when it draws nothing. */
  bounds: { x: number; y: number; w: number; h: number } | null;
}

/** The engine with scripts off. It draws again by itself after any change, and when its canvas is resized. */
export interface Viewport {
  readonly project: ProjectInfo;
  /** Replaces the whole pack, and reopens the scene. */
  load(pack: Uint8Array): void;
  /** Replaces the contents of a partial pack, and reopens the scene if they touch it. */
  patch(patch: Uint8Array): void;
  openScene(path: string): void;
  /** Cameras in the scene are ignored. */
  setView(view: View): void;
  /** Changes a property here only, as while dragging. Returns false when the node, key or type is wrong. */
  setProperty(id: string, key: string, value: PropertyValue): boolean;
  /** Changes a tile map's cell here only. A null frame erases it. Flips: 1 horizontal, 2 vertical, 4 diagonal. */
  setCell(id: string, layer: number, column: number, row: number, frame: string | null, flips?: number): void;
  /** Collision shapes are outlined unless this turns them off. */
  setDebugColliders(shown: boolean): void;
  /** Every node in tree order, those of instances too. */
  nodes(): ViewportNode[];
  /** The ids of the nodes that draw at a world point, the topmost first. */
  pick(x: number, y: number): string[];
  dispose(): void;
}

/** What `player.js` exports. The promises reject with an `Error` whose message can be shown to a player. */
export interface PlayerModule {
  startGame(options: GameOptions): Promise<RunningGame>;
  startViewport(options: EngineOptions): Promise<Viewport>;
  /** A replay is exact only on the build that recorded it. */
  loadReplayTools(target?: Target): Promise<ReplayTools>;
}
