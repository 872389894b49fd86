export { Ballots } from "./Ballots";
export { Finding } from "./Finding";
export { Ledger, Standings } from "./Ledger";
export { Podium } from "./Podium";
export { HouseRule, IndexCard, isLong, Mugshot, placeOf, placesOf, Stamp } from "./papers";
