/** The entry of `worker.js`: a copy of the engine that only answers lanes. `workers.ts` starts it, and `zlib.ts` a bare one. */
import { type Engine, type LaneSession, loadWasm } from './engine.ts';
import { answerAll, buffersOf, type WorkerAnswer, type WorkerRequest, type WorkerStart } from './workers.ts';
import { serveZlib } from './zlib.ts';

function tell(answer: WorkerAnswer, transfer: Transferable[] = []): void {
  postMessage(answer, { transfer });
}

function serve(lanes: LaneSession): void {
  onmessage = ({ data }: MessageEvent<WorkerRequest>) => {
    const answers = answerAll(lanes, data);
    tell(answers, buffersOf(answers));
  };
  tell('ready');
}

onmessage = ({ data }: MessageEvent<WorkerStart | 'zlib'>) => {
  if (data === 'zlib') return serveZlib();
  const loading = data.loader ? loadWasm(data.engine, data.loader) : (import(data.engine) as Promise<Engine>);
  loading.then((engine) => serve(engine.openLanes())).catch(() => tell('failed'));
};
