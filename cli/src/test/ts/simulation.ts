// Five clients, each the browser's own code, edit one file through a network that delays, repeats and drops.
// Usage: node simulation.mjs SERVER COOKIE ACCOUNT PROJECT text|scene OPERATIONS SEED. Prints what they ended with.
import { ChangeSet } from '@codemirror/state';
import type { Socket } from '../../../../ide-ui/src/main/ts/live/channel';
import { Client, socketPath } from '../../../../ide-ui/src/main/ts/live/client';

const [server, cookie, account, project, kind, operations, seed] = process.argv.slice(2);
const path = kind === 'text' ? 'notes.txt' : 'scenes/main.ptscn';
const faults = { repeats: 0, drops: 0, closedTabs: 0 };

function generator(state) {
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}
const choose = generator(Number(seed));
const chance = generator(Number(seed) + 1);
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Keeps one connection's order, as TCP does. What is under way when a client gives up may still reach the server. */
function dial(name): Socket {
  const real = new WebSocket(`ws://${server}/${socketPath({ account, project, branch: 'main' }, name)}`, {
    headers: { Cookie: cookie },
  });
  const lane = () => {
    let last = Promise.resolve();
    return (action) => {
      const delay = chance(20) === 0 ? pause(chance(30)) : undefined;
      last = last.then(() => delay).then(action);
    };
  };
  const [up, down] = [lane(), lane()];
  const socket = {
    onmessage: null,
    onclose: null,
    send(text) {
      const copies = text.includes('"Submit"') && chance(25) === 0 ? 2 : 1;
      faults.repeats += copies - 1;
      for (let copy = 0; copy < copies; copy++) up(() => real.readyState === WebSocket.OPEN && real.send(text));
    },
    close: () => up(() => real.close()),
  };
  real.onmessage = (event) => down(() => socket.onmessage?.(event));
  real.onclose = (event) => down(() => socket.onclose?.(event));
  return socket;
}

function openTab(name, stored?) {
  const client = new Client(() => dial(name), stored);
  client.outbox.on('overtaken', undefined, () => {
    throw new Error(`${name} was overtaken`);
  });
  return { name, client, file: client.documents.open(path, new AbortController().signal) };
}

// Every character typed and every node added is unique, so that the end shows any that was lost or applied twice.
const made = [];
const deleted = new Set();

function type({ file }) {
  const from = choose(file.text.length + 1);
  const to = choose(4) === 0 ? Math.min(file.text.length, from + 1 + choose(3)) : from;
  const insert = to > from && choose(2) ? '' : String.fromCharCode(0x4e00 + made.length);
  if (insert) made.push(insert);
  for (const character of file.text.sliceString(from, to)) deleted.add(character);
  file.type(
    ChangeSet.of({ from, to, insert: insert && choose(12) === 0 ? `${insert}\n` : insert }, file.text.length),
    file,
  );
}

function editScene({ client, file }, step) {
  const ids = [...file.text.toString().matchAll(/^id = "(.*)"$/gm)].map((match) => match[1]);
  const any = (prefix) => {
    const some = ids.filter((id) => id.startsWith(prefix));
    return some[choose(some.length)] ?? 'root';
  };
  const roll = choose(100);
  const name = `${roll < 2 ? 'kept' : 'spare'}${step}`;
  const edit =
    roll < 5
      ? {
          op: 'AddNode',
          node: { id: '', type: 'Node2D', name, parent: any('kept'), props: {}, components: [], groups: [] },
        }
      : roll < 8
        ? { op: 'Delete', nodes: [any('spare')] }
        : roll < 20
          ? { op: 'Move', node: any(choose(2) ? 'kept' : 'spare'), parent: any('kept') }
          : {
              op: 'SetProperty',
              node: any(''),
              key: choose(2) ? 'position' : 'scale',
              value: `[${step}, ${choose(100)}]`,
            };
  void client.outbox.submit({ kind: 'Scene', label: 'Edit', gesture: '', path, edit });
  if (roll < 2) made.push(name);
}

const tabs = [1, 2, 3, 4, 5].map((number) => openTab(`simulated${kind}${number}`));
for (let step = 0; step < Number(operations); step++) {
  const index = choose(tabs.length);
  const tab = tabs[index];
  while (tab.file.state === 'loading' || tab.client.outbox.store().items.length > 20) await pause(2);
  if (kind === 'text') type(tab);
  else editScene(tab, step);

  const fault = choose(400);
  if (fault === 0) {
    faults.closedTabs++;
    const stored = JSON.parse(JSON.stringify(tab.client.outbox.store()));
    tab.client.channel.close();
    tabs[index] = openTab(tab.name, stored);
  } else if (fault < 4) {
    faults.drops++;
    tab.client.channel.drop();
  }
  if (step % 4 === 0) await pause(1);
}

while (!tabs.every(({ client }) => client.outbox.isEmpty)) await pause(10);
// The answer to opening a file follows every change that the server had saved by then.
for (const { client, file } of tabs) {
  while (file.state !== 'current') await pause(10);
  await new Promise((resolve) => {
    client.documents.on('opened', undefined, resolve);
    client.documents.open('pite.toml', new AbortController().signal);
  });
}
console.log(
  JSON.stringify({
    texts: tabs.map(({ file }) => file.text.toString()),
    kept: made.filter((each) => !deleted.has(each)),
    faults,
  }),
);
tabs.forEach(({ client }) => client.channel.close());
