/** The entry of `page.js`: plays the game that the host page names, over the whole window. */
import type { GameError } from './api.ts';
import { loadEngine } from './engine.ts';
import { BrowserGame } from './game.ts';
import { contextOf } from './renderer.ts';
import { touchControls } from './touch-controls.ts';

const { body } = document;
const canvas = byId<HTMLCanvasElement>('game');
const embeddedUrls = new Map<string, string>();

function byId<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** The URL of a file that a single-file export holds in its page. */
function embedded(name: string): string | undefined {
  const holder = [...document.scripts].find((script) => script.dataset.file === name);
  if (holder && !embeddedUrls.has(name)) {
    const text = atob(holder.text);
    const bytes = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
    const type = name.endsWith('.js') ? 'text/javascript' : 'application/octet-stream';
    embeddedUrls.set(name, URL.createObjectURL(new Blob([bytes], { type })));
  }
  return embeddedUrls.get(name);
}

async function download(url: string): Promise<Uint8Array> {
  const failure = 'The game could not be downloaded. Check your connection, and try again.';
  const response = await fetch(url).catch(() => null);
  if (!response?.ok || !response.body) throw new Error(failure);
  const progress = byId<HTMLProgressElement>('progress');
  const total = Number(response.headers.get('Content-Length'));
  const reader = response.body.getReader();
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let received = 0;
  for (;;) {
    const part = await reader.read().catch(() => Promise.reject(new Error(failure)));
    if (part.done) return new Uint8Array(await new Blob(parts).arrayBuffer());
    parts.push(part.value);
    received += part.value.length;
    // The last tenth stands for the engine, which loads alongside.
    if (total > 0) progress.value = 0.9 * Math.min(1, received / total);
  }
}

function cover(message: string, again: string): void {
  byId('message').textContent = message;
  byId('again').textContent = again;
}

function fail(message: string): void {
  body.dataset.state = 'failed';
  cover(message, 'Try again');
}

function logError({ severity, times, file, line, message, traceback }: GameError): void {
  if (times > 1) return;
  console[severity === 'error' ? 'error' : 'warn'](traceback || (file ? `${file}:${line}: ${message}` : message));
}

function addTools(game: BrowserGame): void {
  const mute = byId('mute');
  mute.onclick = () => {
    const muted = mute.getAttribute('aria-pressed') !== 'true';
    mute.setAttribute('aria-pressed', String(muted));
    game.setMuted(muted);
    canvas.focus();
  };
  const fullscreen = byId('fullscreen');
  fullscreen.hidden = !document.fullscreenEnabled;
  fullscreen.onclick = () => {
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
    canvas.focus();
  };
  body.append(touchControls(game.project.touchActions, game.session));
  body.classList.toggle('touched', matchMedia('(pointer: coarse)').matches);
  addEventListener('pointerdown', (event) => body.classList.toggle('touched', event.pointerType === 'touch'), true);
}

/** Only an exported folder has a manifest, and only a secure page may have a service worker. */
function keepForOffline(): void {
  if (document.querySelector('link[rel=manifest]') && 'serviceWorker' in navigator) {
    navigator.serviceWorker
      .register('offline.js')
      .catch(() => console.info('This game cannot be kept for offline play.'));
  }
}

async function play(): Promise<void> {
  const packUrl = body.dataset.pack ?? '';
  const isSingleFile = embedded(packUrl) !== undefined;
  if (location.protocol === 'file:' && !isSingleFile) {
    throw new Error('This game must be opened from a web server. To play from a file, export it as a single file.');
  }
  const target = new URLSearchParams(location.search).get('target') === 'js' ? 'js' : 'auto';
  const locate = isSingleFile ? (name: string) => embedded(name) ?? name : undefined;
  const [engine, pack] = await Promise.all([
    loadEngine({ target, locate }),
    download(embedded(packUrl) ?? packUrl),
    Promise.resolve(canvas).then(contextOf),
  ]);
  body.dataset.target = engine.target;
  const game = await BrowserGame.start(engine, {
    canvas,
    pack,
    keyboard: 'window',
    saveKey: body.dataset.saves || location.pathname,
    onConsole: (line) => console.log(line),
    onError: logError,
    onCrash: fail,
    onFrame: () => {
      if (body.dataset.state === 'loading') body.dataset.state = 'running';
    },
    onEnd: () => {
      body.classList.add('ended');
      cover('Thanks for playing.', 'Play again');
    },
  });
  addTools(game);
  keepForOffline();
  // In a frame, taking the focus unasked would take the keyboard from the page around it.
  if (window.top === window) canvas.focus();
}

byId('again').onclick = () => location.reload();
play().catch((error: unknown) => {
  console.error(error);
  fail(error instanceof Error ? error.message : String(error));
});
