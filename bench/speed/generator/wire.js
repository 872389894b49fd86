import { once } from "node:events";
import { request } from "node:http";
import { json, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const PATIENCE_MS = 30_000;

/** GET, or POST if there is a body. `fetch` would take several times as long to open the rooms. */
export async function call(url, body, headers = {}) {
  const sent = { "Content-Type": "application/json", ...headers };
  const asked = request(url, { method: body ? "POST" : "GET", headers: sent }).end(JSON.stringify(body));
  const [reply] = await once(asked, "response");
  if (reply.statusCode >= 300) throw new Error(`${url}: ${reply.statusCode} ${await text(reply)}`);
  return json(reply);
}

export async function dial(url, onText) {
  const socket = new WebSocket(url.replace("http", "ws"), { perMessageDeflate: false });
  socket.on("message", (data) => onText(data.toString(), socket));
  await once(socket, "open");
  return socket;
}

/** False if it has not come true in time. */
export async function cameTrue(condition) {
  const deadline = performance.now() + PATIENCE_MS;
  while (!condition()) {
    if (performance.now() > deadline) return false;
    await sleep(10);
  }
  return true;
}

export async function until(condition) {
  if (!(await cameTrue(condition))) throw new Error(`Still false: ${condition}`);
}
