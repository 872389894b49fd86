// A room of rivals/boardgame.js. Its own client runs a Redux store for each device, and 9,000 of those
// would be measured instead of the server, so this sends the same Socket.IO packets itself.
import { NAMES, PLAYERS } from "../selection.js";
import { call, dial, until } from "./wire.js";

const [OPENED, JOINED, EVENT] = ["0", "40/bunker,", "42/bunker,"];

export async function openRoom([url], _number, onUpdate) {
  const { matchID } = await call(`${url}/games/bunker/create`, { numPlayers: PLAYERS });
  const passes = [];
  for (const playerName of NAMES)
    passes.push(await call(`${url}/games/bunker/${matchID}/join`, { playerName }));
  const devices = await Promise.all([...passes, {}].map((pass) => connect(url, matchID, pass, onUpdate)));
  return {
    opener: devices[0].state.G.opener,
    reveal: (seat, trait) => devices[seat].move("reveal", trait),
    vote: (seat, target) => devices[seat].move("vote", target),
    shown: (device) => devices[device].state.G,
  };
}

async function connect(url, matchID, { playerID, playerCredentials: credentials }, onUpdate) {
  const event = (...args) => EVENT + JSON.stringify(args);
  const device = {
    state: null,
    move(type, choice) {
      const action = { type: "MAKE_MOVE", payload: { type, args: [choice], playerID, credentials } };
      socket.send(event("update", action, device.state._stateID, matchID, playerID));
    },
  };
  const hear = (name, _matchID, body) => {
    if (name === "sync") device.state = body.state;
    if (name === "update") {
      device.state = body;
      onUpdate();
    }
  };
  const socket = await dial(`${url}/socket.io/?EIO=4&transport=websocket`, (text, line) => {
    if (text.startsWith(EVENT)) hear(...JSON.parse(text.slice(EVENT.length)));
    else if (text.startsWith(JOINED)) line.send(event("sync", matchID, playerID, credentials, PLAYERS));
    else if (text.startsWith(OPENED)) line.send(JOINED);
  });
  await until(() => device.state);
  return device;
}
