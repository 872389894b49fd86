/** What the screen and the phone both draw with. */
export { Card, Qualities, Worth } from "./Card";
export { Effects, Points, Weight } from "./Points";
export { protectionOf } from "./protection";
export { EventStakes, TaskStakes } from "./Stakes";
export * from "./shares";
export * from "./terms";
export * from "./timing";
