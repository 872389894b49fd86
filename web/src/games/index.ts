import { BUNKER } from "./bunker";
import type { GamePages } from "./pages";
import { SPY } from "./spy";

// biome-ignore lint/suspicious/noExplicitAny: the server pairs each id with that game's own types
export const GAMES: Record<string, GamePages<any>> = { spy: SPY, bunker: BUNKER };
