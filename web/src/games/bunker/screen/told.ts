/** The rules run ahead of the show. Here the view is wound back, so that it gives no beat away. */
import type {
  Acted,
  Beat,
  BunkerView,
  CardFace,
  Revealed,
  ShownCard,
  Situation,
  Upshot,
} from "../../../generated/bunker";
import { useHeldBack, useNowAt } from "../../../kit";
import { isDesertedNight, toldAt } from "../parts";

type Event = Beat["event"];

/** After one of these, even who is awaited would give something away. */
const OUTCOMES: readonly Event["kind"][] = ["tally", "acted", "upshot", "decided"];

const without = (ids: readonly string[], ...gone: string[]) => ids.filter((id) => !gone.includes(id));

const isNightfall = (event: Event) => event.kind === "night_fell" || isDesertedNight(event);

export function useAsTold(present: BunkerView, beat: Beat | undefined): BunkerView {
  const now = useNowAt(present.beats.map(toldAt));
  // Under a notice the next circle's opener is already in the light, so its number is too.
  const isNotice = beat?.event.kind === "motion" || beat?.event.kind === "passed";
  const untold = present.beats
    .filter((each) => toldAt(each) > now && !(isNotice && each.event.kind === "circle"))
    .map(({ event }) => event);
  const isOutcome = ({ kind }: Event) => OUTCOMES.includes(kind);
  const earlier = useHeldBack(present, present.beats, isOutcome);
  const isSuspense = beat && present.beats.some((each) => each.id >= beat.id && isOutcome(each.event));
  const nightsAhead = present.beats.filter((each) => beat && each.id > beat.id && isNightfall(each.event));
  const night = present.night - nightsAhead.length;
  const game = untold.reduceRight(undo, { ...present, night, awaited: isSuspense ? [] : present.awaited });
  if (!beat || !earlier || earlier === present) return game;
  // No event can bring a closed ballot back, so it is taken from the view that came before the beats.
  return { ...game, selection: earlier.selection };
}

function undo(game: BunkerView, event: Event): BunkerView {
  switch (event.kind) {
    case "circle":
      return { ...game, selection: game.selection && { ...game.selection, circle: event.circle - 1 } };
    case "revealed":
      return undoReveal(game, event);
    case "finding":
      return withSituation(game, event.before);
    case "power":
      return event.cards.reduce(withCardBack, withSituation(game, event.before));
    case "exiled":
      return {
        ...withCards(game, event.player, (trait) => event.known.some((each) => each === trait)),
        inside: [...game.inside, event.player],
        outside: without(game.outside, event.player),
      };
    case "acted": {
      const report = game.report.filter((each) => each.kind !== "acted" || each.player !== event.player);
      return undoHarm({ ...game, report }, event);
    }
    case "upshot":
      return undoUpshot(game, event);
    case "decided": {
      const newcomer = event.admitted ? [event.admitted] : [];
      const inside = without(game.inside, ...newcomer);
      const outside = [...game.outside, ...newcomer];
      const search = { ...game.search, progress: event.search_was };
      return { ...game, gauges: gaugesBefore(event), inside, outside, search };
    }
    default:
      return game;
  }
}

function undoReveal(game: BunkerView, { player, trait, card }: Revealed): BunkerView {
  const profile = game.profiles[player];
  const fitness = { ...profile?.fitness };
  for (const [duty, points] of Object.entries(card.aptitudes)) fitness[duty] = (fitness[duty] ?? 0) - points;
  const profiles = profile ? { ...game.profiles, [player]: { ...profile, fitness } } : game.profiles;
  return withCards({ ...game, profiles }, player, (each) => each !== trait);
}

function withSituation(game: BunkerView, { ballots, ...situation }: Situation): BunkerView {
  return { ...game, ...situation, selection: game.selection && { ...game.selection, ballots } };
}

function withCardBack(game: BunkerView, { player, trait, was }: ShownCard): BunkerView {
  if (!was) return withCards(game, player, (each) => each !== trait);
  return { ...game, dossiers: { ...game.dossiers, [player]: { ...game.dossiers[player], [trait]: was } } };
}

function withCards(game: BunkerView, player: string, isOpen: (trait: string) => boolean): BunkerView {
  const dossier: Record<string, CardFace> = {};
  for (const [trait, card] of Object.entries(game.dossiers[player] ?? {})) {
    if (isOpen(trait)) dossier[trait] = card;
  }
  return { ...game, dossiers: { ...game.dossiers, [player]: dossier } };
}

function undoHarm(game: BunkerView, { player, harm, was_wounded, keepers }: Acted): BunkerView {
  if (harm === "none") return game;
  const wounded = [...without(game.wounded, player), ...(was_wounded ? [player] : [])];
  if (harm === "wound") return { ...game, wounded };
  const duties = { ...game.duties };
  for (const [duty, room] of Object.entries(duties)) duties[duty] = { ...room, holders: keepers[duty] ?? [] };
  return { ...game, wounded, duties, inside: [...game.inside, player], dead: without(game.dead, player) };
}

function gaugesBefore({ gauges, changes }: Pick<Upshot, "gauges" | "changes">): Upshot["gauges"] {
  const before = { ...gauges };
  for (const [gauge, level] of Object.entries(gauges)) before[gauge] = level - (changes[gauge] ?? 0);
  return before;
}

function undoUpshot(game: BunkerView, event: Upshot): BunkerView {
  const duties = { ...game.duties };
  for (const [duty, by] of Object.entries(event.damage)) {
    const room = duties[duty];
    if (room) duties[duty] = { ...room, damage: room.damage - by, patched: false };
  }
  const wounded = [...without(game.wounded, ...event.hurt), ...event.healed];
  const search = {
    progress: event.search_was ?? game.search.progress,
    refuge: event.topic === "refuge" ? null : game.search.refuge,
  };
  return { ...game, gauges: gaugesBefore(event), duties, wounded, search };
}
