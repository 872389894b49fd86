// The load generator, for any of the three servers: `node main.js DRIVER URL…`.
// Each line of input is an order, `[name, …arguments]`, and is answered by a line of JSON.
import { subscribe } from "node:diagnostics_channel";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Table, VIEWERS } from "./table.js";
import { cameTrue, until } from "./wire.js";

const AT_ONCE = 16; // rooms being opened or checked
const PING_SECONDS = 5; // as in web/src/net/socket.ts
const FIRST_ROUND = 24; // moves: two circles and a ballot, which is the mix of a whole selection

const [driver, ...urls] = process.argv.slice(2);
const { openRoom } = await import(`./${driver}.js`);
const tables = [];
const connections = [];
let latencies = [];
let asked = 0;

subscribe("net.client.socket", ({ socket }) => connections.push(socket));
const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
const bytesRead = () => sum(connections, (socket) => socket.bytesRead);
const undelivered = () => sum(tables, (table) => table.waiting.length);
const movesLeft = () => tables.length * Math.min(...tables.map((table) => table.movesLeft));

async function forEachRoom(count, work) {
  const numbers = Array(count).keys();
  const worker = async () => {
    for (const number of numbers) await work(number);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
}

/** Open loop: `act` is called by the clock, however slow the server is. */
async function atRate(rate, times, act) {
  const began = performance.now();
  for (let done = 0; done < times; await sleep(1)) {
    const due = Math.min(times, ((performance.now() - began) * rate) / 1000);
    while (done < due) act(done++);
  }
}

const orders = {
  /** Rooms are played to different points, so that any stretch of time has both reveals and votes. */
  async open(rooms) {
    await forEachRoom(rooms, async (number) => {
      const connect = (onUpdate) => openRoom(urls, number, onUpdate);
      const table = await Table.open(connect, (milliseconds) => latencies.push(milliseconds));
      tables.push(table);
      for (let move = 0; move < number % FIRST_ROUND; move++) table.move();
      await until(() => !table.waiting.length);
    });
    return { moves_left: movesLeft() };
  },

  async play(rate, moves) {
    const bytes = bytesRead();
    latencies = [];
    await atRate(rate, moves, () => tables[asked++ % tables.length].move());
    await cameTrue(() => latencies.length === moves);
    latencies.sort((a, b) => a - b);
    const share = (part) => latencies[Math.ceil(latencies.length * part) - 1];
    const figures = { p50: share(0.5), p99: share(0.99), bytes: (bytesRead() - bytes) / moves };
    return { ...figures, lost: undelivered(), moves_left: movesLeft() };
  },

  /** Nobody moves, and every device asks the time as often as Igroteka's pages do. */
  async rest(seconds) {
    const rate = (tables.length * VIEWERS) / PING_SECONDS;
    const ping = (count) =>
      tables[count % tables.length].room.ping(Math.floor(count / tables.length) % VIEWERS);
    await atRate(rate, rate * seconds, ping);
    return {};
  },

  async check() {
    let wrong = 0;
    await forEachRoom(tables.length, async (number) => {
      const found = await tables[number].wrongViews();
      wrong += found;
    });
    return { wrong };
  },
};

for await (const line of createInterface(process.stdin)) {
  const [name, ...args] = JSON.parse(line);
  console.log(JSON.stringify(await orders[name](...args)));
}
process.exit();
