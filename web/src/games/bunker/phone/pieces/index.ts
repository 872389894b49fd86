/** What every page of the phone is put together from. */
export { Badge, Tags } from "./Badge";
export { Banner } from "./Banner";
export { Counts } from "./Counts";
export {
  type Decision,
  DecisionButton,
  isDue,
  isOneTap,
  isOpen,
  type Option,
  Options,
  Pickable,
} from "./Decision";
export { Forecast, Gauge, Gauges, Instruments } from "./Gauges";
export { Log } from "./Log";
export { Bill, Chance, Reasons, Risk } from "./Odds";
export { Backers, People } from "./People";
export { Facts, Picture, Poster, type Tone } from "./Poster";
export { Fold, Section } from "./Section";
