// Selection on boardgame.io: moves made on the server alone, secrets kept by playerView, undo off.
import { ActivePlayers, INVALID_MOVE } from "boardgame.io/dist/cjs/core.js";
import { Server, SocketIO } from "boardgame.io/dist/cjs/server.js";
import { begin, reveal, vote } from "../selection.js";
import { host, KEEP_ALIVE_MS, nextDeal, port } from "./flags.js";

const copy = ({ id, text }) => ({ id, text });

const onServer = (move) => ({
  move: ({ G, playerID }, choice) => (move(G, Number(playerID), choice, copy) ? undefined : INVALID_MOVE),
  client: false,
  ignoreStaleStateID: true, // votes are cast at the same time
});

const bunker = {
  name: "bunker",
  setup: () => begin(nextDeal()),
  moves: { reveal: onServer(reveal), vote: { ...onServer(vote), redact: true } },
  turn: { activePlayers: ActivePlayers.ALL },
  disableUndo: true,
  playerView: ({ G, playerID }) => ({
    ...G,
    players: G.players.map(({ cards, vote, ...open }, seat) =>
      String(seat) === playerID ? { ...open, cards, vote } : open,
    ),
  }),
};

// No heartbeat within the hour: a server that waits for its turn must be still.
const transport = new SocketIO({ socketOpts: { pingInterval: 3_600_000 } });
const server = Server({ games: [bunker], origins: false, transport });
server.router.get("/healthz", (context) => {
  context.status = 200;
});
const { appServer } = await server.run({ port: { port, host } });
appServer.keepAliveTimeout = KEEP_ALIVE_MS;
