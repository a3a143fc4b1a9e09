import { Zlib, type Bytes } from './zlib.ts';

const DATABASE = 'pitelier.worlds';
const VERSION = 1;
const CHUNKS = 'chunks';
const DAMAGED = 'damaged';

/** A database that has not opened by now never will, and the game should go on without it. */
const OPENING_MILLISECONDS = 15_000;

/** The game's own key comes first, so that no name reaches into another game's worlds. */
type Key = [game: string, world: string, column: number, row: number];

/** A record of the database. Only a page that is closing, and cannot wait, stores a chunk that is not compressed. */
interface Stored {
  zlib?: Bytes;
  plain?: Bytes;
}

interface Unsaved {
  key: Key;
  plain: Bytes;
  /** Null when the browser cannot compress. */
  zlib?: Bytes | null;
}

/** A read that is under way. */
export class Lookup {
  private found?: Bytes | null;

  settle(found: Bytes | null): void {
    this.found = found;
  }

  isDone(): boolean {
    return this.found !== undefined;
  }

  isFound(): boolean {
    return Boolean(this.found);
  }

  bytes(): Bytes | null {
    return this.found ?? null;
  }
}

/**
 * The changed chunks of one game's worlds, in IndexedDB. Java's `WorldStore` documents its methods. What is written
 * stays in memory until its transaction is complete, and for good if the game has no key.
 */
export class WorldShelf {
  private readonly zlib: Zlib;
  private readonly unsaved = new Map<string, Unsaved>();
  /** An erasure's value tells it from a later one of the same world. */
  private readonly unerased = new Map<string, object>();
  private damaged: Key[] = [];
  private opening?: Promise<void>;
  private database?: IDBDatabase;
  private reading?: IDBObjectStore;
  private flushing: Promise<void> = Promise.resolve();
  private failure = '';
  private isFailing = false;

  constructor(
    private readonly gameKey: string | undefined,
    locate: (name: string) => string,
  ) {
    this.zlib = new Zlib(locate);
  }

  read(world: string, column: number, row: number): Lookup {
    const key = this.keyOf(world, column, row);
    const lookup = new Lookup();
    const known = this.unsaved.get(JSON.stringify(key));
    if (known || this.unerased.has(world)) {
      lookup.settle(known?.plain ?? null);
    } else {
      this.readStored(key).then(
        (found) => lookup.settle(found),
        (error: unknown) => {
          // A chunk is now generated in place of one that may be stored, which it must not overwrite.
          this.database?.close();
          this.database = undefined;
          this.fail(error);
          lookup.settle(null);
        },
      );
    }
    return lookup;
  }

  put(world: string, column: number, row: number, plain: Bytes): void {
    const key = this.keyOf(world, column, row);
    this.unsaved.set(JSON.stringify(key), { key, plain });
  }

  /** Compresses what was put, and stores it in one transaction. */
  commit(): void {
    this.flushing = this.flushing.then(async () => {
      await this.open();
      const unpacked = () => [...this.unsaved.values()].filter((chunk) => chunk.zlib === undefined);
      for (let chunks = unpacked(); this.database && chunks.length > 0; chunks = unpacked()) {
        await Promise.all(chunks.map(async (chunk) => (chunk.zlib = await this.zlib.pack(chunk.plain))));
      }
      await this.storeNow();
    });
  }

  setAside(world: string, column: number, row: number): void {
    this.damaged.push(this.keyOf(world, column, row));
    this.commit();
  }

  erase(world: string): void {
    for (const [name, { key }] of this.unsaved) if (key[1] === world) this.unsaved.delete(name);
    this.unerased.set(world, {});
    this.commit();
  }

  takeFailure(): string {
    const { failure } = this;
    this.failure = '';
    return failure;
  }

  /** Hands all that is unsaved to the browser before it returns, as a page that is closing must. It never rejects. */
  async storeNow(): Promise<void> {
    const { database, damaged } = this;
    const erasures = [...this.unerased];
    const chunks = [...this.unsaved].map(([name, chunk]) => ({ name, chunk, zlib: chunk.zlib }));
    if (!database || erasures.length + damaged.length + chunks.length === 0) return;
    this.damaged = [];
    let transaction: IDBTransaction | undefined;
    try {
      transaction = database.transaction([CHUNKS, DAMAGED], 'readwrite');
      const shelf = transaction.objectStore(CHUNKS);
      const aside = transaction.objectStore(DAMAGED);
      const game = this.gameKey ?? '';
      // An array sorts after every number.
      for (const [world] of erasures) shelf.delete(IDBKeyRange.bound([game, world], [game, world, []]));
      for (const key of damaged) {
        const request = shelf.get(key);
        request.onsuccess = () => {
          if (request.result !== undefined) aside.add({ key, stored: request.result as unknown });
        };
        shelf.delete(key);
      }
      for (const { chunk, zlib } of chunks) shelf.put(zlib ? { zlib } : { plain: chunk.plain }, chunk.key);
      if (damaged.length === 0) transaction.commit?.();
      await completion(transaction);
    } catch (error) {
      abort(transaction);
      this.damaged.push(...damaged);
      return this.fail(error);
    }
    this.isFailing = false;
    for (const [world, token] of erasures) if (this.unerased.get(world) === token) this.unerased.delete(world);
    for (const { name, chunk, zlib } of chunks) {
      if (zlib !== undefined && this.unsaved.get(name) === chunk) this.unsaved.delete(name);
    }
  }

  /** Lets go of the database and the worker, once what was committed is stored. */
  close(): void {
    void this.flushing.then(() => {
      this.zlib.close();
      this.database?.close();
      this.database = undefined;
    });
  }

  private keyOf(world: string, column: number, row: number): Key {
    return [this.gameKey ?? '', world, column, row];
  }

  private async readStored(key: Key): Promise<Bytes | null> {
    await this.open();
    if (!this.database) return null;
    const stored = (await result(this.reader(this.database).get(key))) as Stored | null;
    if (stored === undefined) return null;
    // What cannot be unpacked goes to the engine all the same, which reports it and has it set aside.
    const bytes = stored?.zlib instanceof Int8Array ? await this.zlib.unpack(stored.zlib) : stored?.plain;
    return bytes instanceof Int8Array ? bytes : new Int8Array();
  }

  /** A frame's reads share a transaction, which costs the page's thread more than a read does. */
  private reader(database: IDBDatabase): IDBObjectStore {
    if (!this.reading) {
      this.reading = database.transaction(CHUNKS).objectStore(CHUNKS);
      queueMicrotask(() => (this.reading = undefined));
    }
    return this.reading;
  }

  private open(): Promise<void> {
    this.opening ??= this.gameKey ? this.connect().catch((error: unknown) => this.fail(error)) : Promise.resolve();
    return this.opening;
  }

  private async connect(): Promise<void> {
    const request = indexedDB.open(DATABASE, VERSION);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(CHUNKS);
      request.result.createObjectStore(DAMAGED, { autoIncrement: true });
    };
    const late = new Promise<never>((_, reject) => setTimeout(reject, OPENING_MILLISECONDS, new Error('Timed out')));
    const database = await Promise.race([result(request), late]);
    // A newer release in another tab cannot upgrade the database while this one holds it open.
    database.onversionchange = () => database.close();
    this.database = database;
  }

  private fail(error: unknown): void {
    if (this.isFailing) return;
    this.isFailing = true;
    const name = error instanceof Error ? error.name : '';
    if (name === 'QuotaExceededError') this.failure = "the browser's storage is full.";
    else if (name === 'VersionError') this.failure = 'the world was saved by a newer release. Reload the page.';
    else this.failure = 'the browser does not let this page use its storage.';
  }
}

function result<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error('The request failed.'));
  });
}

function completion(transaction: IDBTransaction): Promise<void> {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error ?? new Error('The transaction was aborted.'));
  });
}

function abort(transaction: IDBTransaction | undefined): void {
  try {
    transaction?.abort();
  } catch {
    // It has ended already.
  }
}
