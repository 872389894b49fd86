import type { BunkerTypes } from "../../generated/bunker";
import type { GamePages } from "../../kit";
import { OwnCards } from "./OwnCards";
import { Phone } from "./phone";
import { Afterword } from "./phone/tabs/Chronicle";
import { Settings } from "./Settings";
import { Screen } from "./screen";

export const BUNKER: GamePages<BunkerTypes> = { Screen, Phone, Afterword, Settings, OwnCards };
