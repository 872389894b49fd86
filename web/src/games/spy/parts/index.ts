export { Backdrop, type Setting } from "./Backdrop";
export { Figure, Mugshot } from "./Figure";
export { Finding } from "./Finding";
export { Ledger, Standings } from "./Ledger";
export { Jury, Portrait, Stand } from "./Lineup";
export { Podium } from "./Podium";
export { HouseRule, IndexCard, isLong, placeOf, placesOf, Stamp } from "./papers";
export { LAST_SECONDS, Stopwatch, useLastSeconds } from "./Stopwatch";
export { Vacancy } from "./Vacancy";
