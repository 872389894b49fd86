import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";

const PATIENCE_MS = 30_000;

/** GET, or POST if there is a body. */
export async function call(url, body, headers = {}) {
  const reply = await fetch(url, {
    method: body ? "POST" : "GET",
    body: JSON.stringify(body),
    headers: { "Content-Type": "application/json", ...headers },
  });
  if (!reply.ok) throw new Error(`${url}: ${reply.status} ${await reply.text()}`);
  return reply.json();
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
    await sleep(2);
  }
  return true;
}

export async function until(condition) {
  if (!(await cameTrue(condition))) throw new Error(`Still false: ${condition}`);
}
