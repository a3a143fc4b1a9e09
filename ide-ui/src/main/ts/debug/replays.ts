/** What can be done with a whole run: replaying it on new code, keeping it as a test, and handing it on. */
import type { ReplayFile } from '../../../../../engine-web/src/main/ts/debug-api';
import { live } from '../live/link';
import { loadPlayer } from '../play/player';
import { session } from '../play/session';
import { toBase64 } from '../widgets/base64';
import { element } from '../widgets/dom';
import { text } from '../widgets/messages';

/** As much as one file of a project. */
const MOST_BYTES = 100 * 2 ** 20;

const signed = (bytes: Uint8Array) => new Int8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);
const unsigned = (bytes: Int8Array) => new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength);

async function read(log: Uint8Array): Promise<ReplayFile> {
  return (await (await loadPlayer()).loadReplayTools()).read(log);
}

/** The run that is playing, or was stopped last. */
async function lastRun(): Promise<{ file: ReplayFile; pack: Uint8Array }> {
  const { tape } = session;
  if (!tape?.length) throw new Error(text('debug.noRun'));
  return { file: await read(tape.log()), pack: tape.pack };
}

function replayOnNewCode(file: ReplayFile, hurried: boolean): void {
  session.emit('replay', { log: unsigned(file.forNewCode()), frames: file.frames(), hurried });
}

export async function replayWithNewCode(): Promise<void> {
  replayOnNewCode((await lastRun()).file, true);
}

/** The run's input, in base64. */
export async function recordedInput(): Promise<string> {
  return toBase64(unsigned((await lastRun()).file.forNewCode()));
}

export async function downloadReplay(commit: string, name: string): Promise<void> {
  const { file, pack } = await lastRun();
  const href = URL.createObjectURL(new Blob([file.withOrigin(commit, signed(pack)).slice()]));
  element('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The game as the files are now; nothing if they have errors. */
function presentPack(): Promise<Uint8Array | undefined> {
  const asking = new AbortController();
  return new Promise<Uint8Array | undefined>((resolve) =>
    live.preview({
      kind: 'game',
      signal: asking.signal,
      onPack: resolve,
      onProblems: (problems) => problems.some(({ error }) => error) && resolve(undefined),
    }),
  ).finally(() => asking.abort());
}

/** A replay that someone has handed over. */
export class OpenedReplay {
  private constructor(
    private readonly log: Uint8Array,
    private readonly file: ReplayFile,
    private readonly present: Uint8Array | undefined,
  ) {}

  static async of(chosen: File): Promise<OpenedReplay> {
    if (chosen.size > MOST_BYTES) throw new Error(text('debug.tooLarge', chosen.name));
    const log = new Uint8Array(await chosen.arrayBuffer());
    const file = await read(log).catch((failure: Error) => {
      throw new Error(`${chosen.name}: ${failure.message}`);
    });
    if (!file.frames()) throw new Error(text('debug.emptyReplay', chosen.name));
    return new OpenedReplay(log, file, await presentPack());
  }

  /** Whether the project is as it was when the run began. */
  get fits(): boolean {
    return this.present !== undefined && this.file.fits(signed(this.present));
  }

  get commit(): string {
    return this.file.commit();
  }

  /** Plays it exactly, with the pictures and sounds of the pack at an address, or else with the project's. */
  async playAsRecorded(address = ''): Promise<void> {
    const response = address ? await fetch(address) : undefined;
    const assets = response?.ok ? new Uint8Array(await response.arrayBuffer()) : this.present;
    if (!assets) throw new Error(text('debug.noAssets'));
    const pack = this.fits ? undefined : unsigned(this.file.recordedGame(signed(assets)));
    session.emit('replay', { log: this.log, frames: this.file.frames(), pack, hurried: false });
  }

  playOnNewCode(): void {
    replayOnNewCode(this.file, false);
  }
}
