import type { Beat, BunkerView, CouncilOption, Ending, NightView, Upshot } from "../../../generated/bunker";
import { CHOICES, type DUTIES, type GAUGES } from "../../../generated/bunker-terms";
import { t } from "../../../kit";

export * from "../../../generated/bunker-terms";

export type Duty = (typeof DUTIES)[number];
export type Choice = (typeof CHOICES)[number];
export type Gauge = (typeof GAUGES)[number];

const OTHER_ICON = "card-burn";
const ICONS: Record<string, string> = {
  profession: "briefcase",
  health: "heart-beats",
  skill: "juggler",
  phobia: "screaming",
  baggage: "backpack",
  secret: "secret-book",
  bio: "dna2",
  build: "biceps",
  orientation: "hearts",
  temperament: "drama-masks",

  provisions: "canned-fish",
  repair: "spanner",
  medicine: "first-aid-kit",
  defence: "checked-shield",
  future: "sprout",

  fix: "auto-repair",
  gather: "basket",
  defend: "fist",

  supplies: "wooden-crate",
  safety: "padlock",
  morale: "candle-flame",

  help: "shaking-hands",
  harm: "dynamite",
  seek: "compass",

  peek: "spyglass",
  swap: "card-exchange",
  shield: "shield",
  cancel: "cancel",

  carousel: "carousel",
  pickpocket: "robber-hand",
  reshuffle: "card-random",
  epidemic: "virus",
  wrong_apocalypse: "mushroom-cloud",
  moving_day: "suitcase",
  upside_down: "anticlockwise-rotation",
  extra_bunk: "bunk-beds",
  cave_in: "falling-rocks",
  confession: "public-speaker",
  interrogation: "desk-lamp",
  duel: "crossed-pistols",
  megaphone: "megaphone",
  patron: "umbrella",
  feast: "hot-meal",

  deliver: "cargo-crate",
  patch: "hammer-nails",
  decoy: "run",
  steal: "robber",
  wreck: "bolt-cutter",
  haunt: "ghost",
  trail: "footsteps",
  radio: "radio-tower",
  ruins: "ancient-ruins",
  forage: "berries-bowl",
  seal: "brick-wall",
  clear: "broom",
  market: "shopping-cart",
  garages: "home-garage",
  checkpoint: "barrier",
  search: "treasure-map",
  work: "bunker",

  wound: "sticking-plaster",
  death: "death-skull",
  exile: "exit-door",
};

/** For a trait, duty, choice, gauge, line, power, errand, plan or harm. */
export const iconOf = (term: string): string => ICONS[term] ?? OTHER_ICON;

/** For a trait, duty, choice, gauge or line. */
export const nameOf = (term: string): string => t(`bunker-${term}`);

/** A gentle game deals a temperament in place of the orientation. */
export const traitIn = ({ gentle }: Pick<BunkerView, "gentle">, trait: string): string =>
  gentle && trait === "orientation" ? "temperament" : trait;

/** The second shelter as its catastrophe describes it. */
export const refugeArt = ({ catastrophe }: Pick<BunkerView, "catastrophe">): string =>
  `refuges/${catastrophe.id}`;

/** With nobody left inside, a night opens with no event of its own. */
export const isDesertedNight = (event: Beat["event"]): boolean =>
  event.kind === "upshot" && event.topic === "event" && !event.icon;

/** The event's, the common task's, and the one left over: "the left one" is the same on every device. */
export function choicesOf({ incident, task }: NightView): Choice[] {
  return [...new Set([incident.calls_for, ...(task ? [task.choice] : []), ...CHOICES])];
}

export function topicOf(event: Upshot): string {
  if (isDesertedNight(event)) return t("bunker-silence");
  return event.topic === "duty" && event.room ? nameOf(event.room) : t(`bunker-topic-${event.topic}`);
}

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : amount ? `+${amount}` : "0");

/** Why an answer's price is not the gauge that its words speak of, if it is not. */
export function shortfallOf({ cost, bargain }: CouncilOption): string | undefined {
  if (!cost || !bargain || bargain.price?.term === cost) return undefined;
  if (!bargain.price) return t("bunker-cost-in-blood");
  const [gauge = "", payer = ""] = [cost, bargain.price.term].map((term) => nameOf(term).toLowerCase());
  return t("bunker-cost-passed-on", { gauge, payer });
}

export const winnersOf = (fates: Ending["fates"]): string[] =>
  Object.keys(fates).filter((id) => fates[id]?.won);
