import type { Viewport } from '../../../../../engine-web/src/main/ts/api';
import type { Point } from './geometry';
import type { Change } from './handles';
import type { Overlay } from './overlay';
import type { SceneNodes } from './scene-nodes';
import type { View } from './view';

/** What a tool may see and do in a viewport. */
export interface Stage {
  readonly engine: Viewport;
  readonly view: View;
  readonly scene: SceneNodes;
  readonly selection: string[];
  /** The step that drags snap to, or zero. */
  readonly snapStep: number;
  /** A viewer selects and looks around, but has no handles and moves nothing. */
  readonly canEdit: boolean;
  select(ids: string[]): void;
  /** Shows changes in this viewport only. */
  preview(changes: Change[]): void;
  /** Saves changes, as one step to undo. */
  commit(changes: Change[]): void;
}

/** One press of the pointer, from its first move to its release. */
export interface Gesture {
  move(pointer: Point, event: PointerEvent): void;
  /** Not `completed` when Escape or the browser called it off. */
  end(completed: boolean): void;
}

export interface Tool {
  press(pointer: Point, event: PointerEvent): Gesture | undefined;
  /** Gives the CSS cursor for a pointer that is not pressed. */
  hover(pointer: Point): string;
  draw(overlay: Overlay): void;
}
