import { BUNKER } from "./bunker";
import type { GamePages } from "./pages";

// biome-ignore lint/suspicious/noExplicitAny: the server pairs each id with that game's own types
export const GAMES: Record<string, GamePages<any>> = { bunker: BUNKER };
