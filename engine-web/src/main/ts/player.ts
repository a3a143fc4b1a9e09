/** The entry of `player.js`. Its types are in `api.ts`. */
import type { PlayerModule } from './api.ts';
import { loadEngine } from './engine.ts';
import { BrowserGame } from './game.ts';
import { replayTools } from './replays.ts';
import { SceneViewport } from './viewport.ts';

export const startGame: PlayerModule['startGame'] = async (options) =>
  BrowserGame.start(await loadEngine(options), options);

export const startViewport: PlayerModule['startViewport'] = async (options) =>
  SceneViewport.start(await loadEngine(options), options);

export const loadReplayTools: PlayerModule['loadReplayTools'] = async (target) =>
  replayTools((await loadEngine({ target })).engine);
