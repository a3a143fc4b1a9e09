/** zlib streams, made and read by the browser itself, on a worker where one can start. */

export type Bytes = Int8Array<ArrayBuffer>;

interface ZlibRequest {
  id: number;
  bytes: Bytes;
  packs: boolean;
}

interface ZlibAnswer {
  id: number;
  bytes: Bytes | null;
}

/** Null for a damaged stream, and in a browser that is too old to have such streams. */
async function convert({ bytes, packs }: ZlibRequest): Promise<Bytes | null> {
  try {
    const converter = packs ? new CompressionStream('deflate') : new DecompressionStream('deflate');
    return new Int8Array(await new Response(new Response(bytes).body?.pipeThrough(converter)).arrayBuffer());
  } catch {
    return null;
  }
}

/** Makes this worker answer a {@link Zlib}. */
export function serveZlib(): void {
  onmessage = ({ data }: MessageEvent<ZlibRequest>) => {
    void convert(data).then((bytes) => postMessage({ id: data.id, bytes } satisfies ZlibAnswer));
  };
}

/** Starts its worker at first use. */
export class Zlib {
  private readonly waiting = new Map<number, { request: ZlibRequest; resolve: (bytes: Bytes | null) => void }>();
  private worker?: Worker | null;
  private requests = 0;

  constructor(private readonly locate: (name: string) => string) {}

  pack(bytes: Bytes): Promise<Bytes | null> {
    return this.ask({ id: this.requests++, bytes, packs: true });
  }

  unpack(bytes: Bytes): Promise<Bytes | null> {
    return this.ask({ id: this.requests++, bytes, packs: false });
  }

  /** What is still asked for is done on the page's thread. */
  close(): void {
    this.worker?.terminate();
    this.worker = null;
    for (const { request, resolve } of this.waiting.values()) void convert(request).then(resolve);
    this.waiting.clear();
  }

  private ask(request: ZlibRequest): Promise<Bytes | null> {
    if (this.worker === undefined) this.worker = this.start();
    const { worker } = this;
    if (!worker) return convert(request);
    return new Promise((resolve) => {
      this.waiting.set(request.id, { request, resolve });
      worker.postMessage(request);
    });
  }

  private start(): Worker | null {
    try {
      const worker = new Worker(this.locate('worker.js'));
      worker.onmessage = ({ data }: MessageEvent<ZlibAnswer>) => {
        this.waiting.get(data.id)?.resolve(data.bytes);
        this.waiting.delete(data.id);
      };
      worker.onerror = () => this.close();
      worker.postMessage('zlib');
      return worker;
    } catch {
      return null;
    }
  }
}
