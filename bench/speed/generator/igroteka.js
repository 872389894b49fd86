// A real Bunker room, by docs/protocol.md. With several nodes, its devices are spread over all of them.
import { isDeepStrictEqual } from "node:util";
import { NAMES, NOBODY, PLAYERS } from "../selection.js";
import { call, dial, until } from "./wire.js";

export async function openRoom(urls, number, onUpdate) {
  const node = (device) => `${urls[(number + device) % urls.length]}/api/rooms`;
  // Rate limits stay on, so each room comes from an address of its own, as through a proxy.
  const home = { "X-Forwarded-For": `10.0.${number >> 8}.${number & 255}` };
  const { code, token } = await call(node(0), {}, home);
  const passes = [];
  for (const name of NAMES) passes.push(await call(`${node(0)}/${code}/players`, { name }, home));
  const devices = [...passes, { token }].map((pass, at) => new Device(`${node(at)}/${code}`, pass, onUpdate));
  await Promise.all(devices.map((device) => device.connect()));
  await begin(devices);
  const ids = passes.map((pass) => pass.player);
  const { game } = devices[PLAYERS].view;
  return {
    opener: ids.indexOf(game.selection.turn),
    // A finding may add or take away a place, and so move the ballots that are left.
    ballots: () => [...game.outside.map(() => 0), ...game.selection.ballots],
    reveal: (seat, trait) => devices[seat].send("reveal", { trait }),
    vote: (seat, target) => devices[seat].send("vote", { target: ids[target] }),
    ping: (device) => devices[device].socket.send(JSON.stringify({ type: "ping" })),
    shown: async (device) =>
      (await devices[device].agreesWithHttp()) ? asSelection(devices[device].view, ids) : null,
  };
}

async function begin(devices) {
  const reach = (phase) => until(() => devices.every((device) => device.view.game?.phase === phase));
  devices[0].send("start", { game: "bunker" });
  await reach("briefing");
  devices[0].send("move_on");
  await reach("reveal");
}

function asSelection({ game, me }, ids) {
  const { circle, turn, ballot } = game.selection;
  const players = ids.map((id) => ({
    inside: game.inside.includes(id),
    voted: ballot?.voted.includes(id) ?? false,
    open: game.dossiers[id],
    cards: id === me?.id ? me.dossier : undefined,
  }));
  return { circle, turn: turn ? ids.indexOf(turn) : NOBODY, players };
}

class Device {
  view = null;
  unacknowledged = 0;

  constructor(url, { token }, onUpdate) {
    Object.assign(this, { url, token, onUpdate });
  }

  async connect() {
    this.socket = await dial(`${this.url}/socket`, (text) => this.hear(JSON.parse(text)));
    this.socket.send(JSON.stringify({ type: "hello", token: this.token, lang: "ru" }));
    await until(() => this.view);
  }

  hear({ type, patch, build, ...view }) {
    if (type === "refused") throw new Error(`Refused: ${view.error.code}`);
    if (type === "ack") this.unacknowledged -= 1;
    else if (build) this.view = view;
    else if (patch) {
      apply(this.view, patch);
      this.onUpdate();
    }
  }

  send(type, choice) {
    const offer = this.view.offers.find(({ command }) => command.type === type);
    const id = Math.random().toString(36).slice(2);
    this.unacknowledged += 1;
    this.socket.send(JSON.stringify({ type: "command", id, command: { ...offer.command, ...choice } }));
  }

  async agreesWithHttp() {
    const whole = await call(`${this.url}/view`, undefined, { Authorization: `Bearer ${this.token}` });
    return this.unacknowledged === 0 && isDeepStrictEqual(this.view, whole);
  }
}

function apply(node, patch) {
  for (const [key, change] of Object.entries(patch)) {
    if (change === null || typeof change !== "object") node[key] = change;
    else if (!Array.isArray(change)) apply(node[key], change);
    else if (change.length === 0) delete node[key];
    else if (change.length === 1) node[key] = change[0];
    else node[key] = [...change[0], ...node[key].slice(change[1]), ...change[2]];
  }
}
