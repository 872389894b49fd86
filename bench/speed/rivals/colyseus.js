// Selection on Colyseus: a Schema state, private fields behind a StateView, and a patch after every move.
import { createServer } from "node:http";
import { Room, Server } from "@colyseus/core";
import { Encoder, StateView, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { begin, PLAYERS, reveal, TRAITS, vote } from "../selection.js";
import { host, KEEP_ALIVE_MS, nextDeal, port } from "./flags.js";

Encoder.BUFFER_SIZE = 16 * 1024; // a room's whole state is over the default

const Card = schema({ id: "string", text: "string" });
const Dossier = schema(
  Object.fromEntries(TRAITS.map((trait) => [trait, { type: Card, default: undefined }])),
);
const Story = schema({ name: "string", story: "string" });
const Player = schema({
  name: "string",
  inside: "boolean",
  voted: "boolean",
  open: Dossier,
  cards: { type: Dossier, view: true },
  vote: { type: "int8", view: true },
});
const Game = schema({
  catastrophe: Story,
  shelter: Story,
  players: [Player],
  circle: "uint8",
  opener: "uint8",
  turn: "int8",
});

const copy = ({ id, text }) => new Card({ id, text });
const dossier = (cards) =>
  new Dossier(Object.fromEntries(Object.entries(cards).map(([trait, card]) => [trait, copy(card)])));

class Bunker extends Room {
  maxClients = PLAYERS + 1;
  patchRate = null;

  onCreate() {
    const { catastrophe, shelter, players, ...rest } = begin(nextDeal());
    this.state = new Game({ ...rest, catastrophe: new Story(catastrophe), shelter: new Story(shelter) });
    for (const player of players) {
      this.state.players.push(new Player({ ...player, open: dossier({}), cards: dossier(player.cards) }));
    }
    this.onMove("reveal", reveal);
    this.onMove("vote", vote);
    this.broadcastPatch();
  }

  onMove(name, move) {
    this.onMessage(name, (client, choice) => {
      if (client.userData && move(this.state, client.userData.seat, choice, copy)) this.broadcastPatch();
    });
  }

  onJoin(client, { seat }) {
    if (seat === undefined) return;
    client.userData = { seat };
    client.view = new StateView();
    client.view.add(this.state.players[seat]);
  }
}

const transport = new WebSocketTransport({
  server: createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, (_, response) => response.end()),
  pingInterval: 0, // a server that waits for its turn must be still
});
const server = new Server({ transport, greet: false });
server.define("bunker", Bunker);
await server.listen(port, host, 1024);
