import { Emitter } from './emitter';
import type { Message, Request } from './protocol';

const FIRST_RETRY_MS = 150;
const LONGEST_RETRY_MS = 4000;
const PING_EVERY_MS = 5000;
/** A network that has silently gone shows as unanswered pings. */
const MOST_UNANSWERED_PINGS = 3;

/** As much of a WebSocket as we use, so that a simulation can stand in for the network. */
export interface Socket {
  onmessage: ((event: MessageEvent) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  send(text: string): void;
  close(): void;
}

type Messages = { [Each in Message as Each['type']]: Each };

/** A socket that comes back by itself. It is ready from the server's `Hello` until it is `lost`. */
export class Channel extends Emitter<Messages & { lost: undefined }> {
  ready = false;
  #socket: Socket | undefined;
  #retryMs = FIRST_RETRY_MS;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #unanswered = 0;
  #lastHandle = 0;
  #closed = false;
  readonly #pings = setInterval(() => this.#ping(), PING_EVERY_MS);

  constructor(private readonly dial: () => Socket) {
    super();
    queueMicrotask(() => this.connect());
  }

  /** Tries now, instead of after the pause. */
  connect(): void {
    if (this.#socket || this.#closed) return;
    clearTimeout(this.#retry);
    this.#unanswered = 0;
    this.#socket = this.dial();
    this.#socket.onclose = () => this.drop();
    this.#socket.onmessage = (event) => {
      const message = JSON.parse(event.data as string) as Message;
      this.#unanswered = 0;
      this.ready ||= message.type === 'Hello';
      // A server that greets and then cuts us off must not be called again at full speed.
      if (message.type === 'Saved' || message.type === 'Pong') this.#retryMs = FIRST_RETRY_MS;
      this.emit(message.type, message as never);
    };
  }

  /** Gives up on the present socket, and tries another soon. */
  drop(): void {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = undefined;
    this.ready = false;
    if (this.#closed) return;
    // Spread out, so that a class does not come back all in the same instant.
    this.#retry = setTimeout(() => this.connect(), this.#retryMs * (0.5 + Math.random() / 2));
    this.#retryMs = Math.min(LONGEST_RETRY_MS, this.#retryMs * 2);
    this.emit('lost', undefined);
  }

  /** Does nothing unless ready. */
  send(request: Request): void {
    if (this.ready) this.#socket?.send(JSON.stringify(request));
  }

  newHandle(): number {
    return ++this.#lastHandle;
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    clearInterval(this.#pings);
    this.drop();
  }

  #ping(): void {
    if (++this.#unanswered > MOST_UNANSWERED_PINGS) this.drop();
    else this.send({ type: 'Ping' });
  }
}
