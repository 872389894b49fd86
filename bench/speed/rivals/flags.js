// A rival starts with the same flags as `igroteka`, and a file of real deals.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";

const text = { type: "string" };
const { values } = parseArgs({ options: { host: text, port: text, deals: text }, strict: false });
const deals = JSON.parse(readFileSync(values.deals, "utf8"));
let dealt = 0;

export const host = values.host;
export const port = Number(values.port);
export const KEEP_ALIVE_MS = 3_600_000; // at Node's 5 s, a connection may close just as it is used again
export const nextDeal = () => deals[dealt++ % deals.length];
