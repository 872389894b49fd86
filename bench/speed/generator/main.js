// The load generator, for any of the three servers: `node main.js DRIVER URL…`.
// Each line of input is an order, `[name, …arguments]`, and is answered by a line of JSON.
import { subscribe } from "node:diagnostics_channel";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { Table } from "./table.js";
import { cameTrue, until } from "./wire.js";

const AT_ONCE = 16; // rooms being opened or checked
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

  /** Open loop: moves are asked for by the clock, room after room, however slow the server is. */
  async play(rate, moves) {
    const [bytes, began, first] = [bytesRead(), performance.now(), asked];
    latencies = [];
    while (asked - first < moves) {
      const due = Math.min(moves, ((performance.now() - began) * rate) / 1000);
      while (asked - first < due) tables[asked++ % tables.length].move();
      await sleep(1);
    }
    await cameTrue(() => latencies.length === moves);
    latencies.sort((a, b) => a - b);
    const share = (part) => latencies[Math.ceil(latencies.length * part) - 1];
    const figures = { p50: share(0.5), p99: share(0.99), bytes: (bytesRead() - bytes) / moves };
    return { ...figures, lost: undelivered(), moves_left: movesLeft() };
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
