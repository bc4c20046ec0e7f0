// Loads a running server on loopback, and prints figures as JSON: node drive.js SCENARIO SERVER PORT...
import * as servers from "./tables.js";

const [scenario, server, ...ports] = process.argv.slice(2);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const open = (name, on = ports) => servers[server](on, name);

async function timeMoves(tables, moves, seconds) {
  const [times, end] = [[], performance.now() + seconds * 1000];
  async function playAt(table) {
    for (let i = 0; i < moves && performance.now() < end; i++) {
      const start = performance.now();
      await table.play();
      times.push(performance.now() - start);
    }
  }
  await Promise.all(tables.map(playAt));
  return times;
}

async function load(portsFor) {
  const tables = await Promise.all(Array.from({ length: 50 }, (_, i) => open(`t${i}`, portsFor(i))));
  await timeMoves(tables, 1e5, 2.5); // Warming up.
  const start = performance.now();
  const { length } = await timeMoves(tables, 1e5, 2);
  const rate = (1000 * length) / (performance.now() - start);
  return { rate, latency: median(await timeMoves(tables.slice(0, 1), 1000, 1)) };
}

async function joining() {
  const [table, times] = [await open("long"), []];
  if ((await timeMoves([table], 10_000, 150)).length < 10_000) throw new Error("Too few moves in the time allowed.");
  let client;
  for (let i = 0; i < 15; i++) {
    const start = performance.now();
    client = await table.join();
    times.push(performance.now() - start);
    client.ws.terminate();
  }
  return { ms: median(times), bytes: client.bytes };
}

const SCENARIOS = {
  load: () => load(() => ports), // Each table's seats are dealt round the servers.
  apart: () => load((i) => [ports[i % ports.length]]), // Each table sits on one server.
  joining,
};

console.log(JSON.stringify(await SCENARIOS[scenario]()));
process.exit(0);
