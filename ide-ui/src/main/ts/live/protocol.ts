/** The messages of the editors' WebSocket. `docs/live-protocol.md` describes them. */

/** The server cuts off a socket that sends a longer message. */
export const MAX_MESSAGE_CHARACTERS = 8 << 20;

/** Whose edits these are, and where they go. */
export interface Address {
  account: string;
  project: string;
  branch: string;
}

export interface Splice {
  from: number;
  to: number;
  insert: string;
}

/** A change that was made while a client was away. */
export interface Missed {
  changes: Splice[];
  own: boolean;
}

/** New values for some pixels of a box. `pictures/patch.ts` reads and writes the runs, which are in base 64. */
export interface PixelPatch {
  x: number;
  y: number;
  width: number;
  runs: string;
}

export type Edit =
  | { kind: 'Typing'; document: string; version: number; changes: Splice[] }
  | { kind: 'Rescue'; path: string; text: string }
  | { kind: 'Scene' | 'Tiles'; label: string; gesture: string; path: string; edit: object }
  | { kind: 'Stroke'; label: string; path: string; patch: PixelPatch }
  | { kind: 'Sound'; label: string; path: string; fresh: boolean; settings: string; samples: string }
  | { kind: 'Undo' | 'Redo' };

export interface Place {
  path: string;
  line: number;
  anchor: number;
  head: number;
  nodes: string[];
}

export interface Mark {
  path: string;
  line: number;
  column: number;
  length: number;
  message: string;
  error: boolean;
  source: string;
}

export interface Cursor {
  path: string;
  text: string;
  line: number;
  character: number;
}

export type Question =
  'STATUS' | 'COMPLETE' | 'NAMES' | 'DESCRIBE' | 'HOVER' | 'SIGNATURE' | 'DEFINITION' | 'REFERENCES' | 'RENAME';

export type Reason = 'INVALID' | 'NOT_FOUND' | 'FORBIDDEN' | 'STALE' | 'TOO_LARGE' | 'NOT_SAVED';

export type Request =
  | { type: 'Submit'; sequence: number; edit: Edit }
  | {
      type: 'Open';
      handle: number;
      path: string;
      document?: string;
      base?: string;
      known?: { version: number; hash: number };
    }
  | { type: 'Close'; document: string }
  | { type: 'OpenPicture'; handle: number; path: string }
  | { type: 'ClosePicture'; handle: number }
  | { type: 'Locate'; place: Place }
  | { type: 'Preview'; handle: number; game: boolean; run: number; taken: number }
  | { type: 'Accept' | 'EndPreview'; handle: number }
  | { type: 'Ask'; handle: number; question: Question; cursor: Cursor; argument: string }
  | { type: 'ApplyTyping' | 'Ping' };

export type Message =
  | { type: 'Hello'; applied: number; canEdit: boolean }
  | { type: 'SignedOut' }
  | { type: 'Ended'; message: string }
  | { type: 'Saved'; sequence: number; revision: number }
  | { type: 'Refused'; sequence: number; reason: Reason; message: string }
  | {
      type: 'Opened';
      handle: number;
      document: string;
      path: string;
      version: number;
      missed: Missed[] | null;
      changes: Splice[];
    }
  | { type: 'Edited'; document: string; version: number; changes: Splice[]; own: boolean }
  | { type: 'Moved'; document: string; path: string }
  | { type: 'Gone'; document: string }
  | { type: 'Pixels'; handle: number; width: number; height: number; whole: boolean; patch: PixelPatch }
  | { type: 'Listed' }
  | { type: 'Marks'; marks: Mark[] }
  | { type: 'Peer'; id: number; account: string; name: string; seat: number; place: Place }
  | { type: 'Left'; id: number }
  | { type: 'Packed'; handle: number; whole: boolean; revision: number; bytes: string | null; address: string | null }
  | { type: 'PreviewStatus'; handle: number; problems: Mark[]; pending: string[]; stale: string[] }
  | { type: 'Answer'; handle: number; result: unknown }
  | { type: 'Failed'; handle: number; reason: Reason; message: string }
  | { type: 'Pong' };

export function plainPath(path: string): string {
  return path.replace(/^res:\/\//, '');
}
