import type { SpyTypes } from "../../generated/spy";
import type { GamePages } from "../../kit";
import { Phone } from "./phone";
import { Settings } from "./Settings";
import { Screen } from "./screen";

export const SPY: GamePages<SpyTypes> = { Screen, Phone, Settings };
