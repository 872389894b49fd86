// A room of rivals/colyseus.js, through Colyseus's own client.
import { Client } from "colyseus.js";
import { NAMES } from "../selection.js";
import { until } from "./wire.js";

export async function openRoom([url], _number, onUpdate) {
  const client = new Client(url);
  const screen = await client.create("bunker");
  const phones = await Promise.all(NAMES.map((_, seat) => client.joinById(screen.roomId, { seat })));
  const devices = [...phones, screen];
  await until(() => devices.every((device) => device.state?.players?.length));
  for (const device of devices) device.onStateChange(onUpdate);
  return {
    opener: screen.state.opener,
    reveal: (seat, trait) => phones[seat].send("reveal", trait),
    vote: (seat, target) => phones[seat].send("vote", target),
    shown: (device) => devices[device].state.toJSON(),
  };
}
