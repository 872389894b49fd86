import { useEffect } from "preact/hooks";
import type { Beat, BunkerView, CardFace } from "../../../generated/bunker";
import { announce, choices, type Room, roomOf, useBeat, useHeldBack, useNowAt, useRoom } from "../../../kit";
import { toldAt, toldShare } from "../parts";
import type { Sight } from "./context";

export type Event = Beat["event"];

export interface Staged {
  beat: Beat;
  /** The screen has got as far as the outcome. */
  isTold: boolean;
  /** The beat is only a speech, and moves can be made while it lasts. */
  isSpeech: boolean;
  /** The card that the beat is about, once it is face up. */
  card?: CardFace;
}

/** Table talk goes on around these. Any other beat is a moment, and the phone stops to tell it. */
const ASIDES: readonly Event["kind"][] = ["circle", "revealed", "last_word", "passed", "motion", "ballot"];

const isMoment = (event: Event): boolean =>
  event.kind === "power" ? event.power.scarlet : !ASIDES.includes(event.kind);

const cardOf = ({ dossiers }: BunkerView, event: Event) =>
  event.kind === "last_word"
    ? dossiers[event.player]?.[event.trait]
    : "card" in event
      ? event.card
      : undefined;

/** What the phone may show without running ahead of the screen, and the moment that it is waiting out. */
export function useStaging({ game, me }: Sight): { sight?: Sight; room: Room; staged?: Staged } {
  const live = useRoom();
  const beat = useBeat(game.beats);
  const moment = useBeat(game.beats.filter(({ event }) => isMoment(event)));
  // The ballot opens with a circle's last card, which would otherwise never show.
  const isLast = ({ event: { kind } }: Beat) =>
    kind === "last_word" || (kind === "revealed" && game.phase === "ballot");
  const speech = useBeat(game.beats.filter(isLast));
  const held = useHeldBack({ game: useTurnedCards(game), me, room: live }, game.beats, isMoment);
  const now = useNowAt(beat ? [toldAt(beat)] : []);
  const isTold = beat !== undefined && (!toldShare(beat.event) || toldAt(beat) <= now);
  const told = isTold ? beat.event.text : "";
  useEffect(() => announce(told), [told]);
  return {
    sight: held && { game: held.game, me: held.me },
    room: moment ? heldBack(live, held?.room) : live,
    staged: (moment ?? speech) &&
      beat && {
        beat,
        isTold,
        isSpeech: !moment,
        card: isTold ? cardOf(game, beat.event) : undefined,
      },
  };
}

/**
 * The room runs ahead as well: the moves on offer and the right to the exiles' chat would
 * each tell who has left, died or come back. With no `earlier` room, only the open chat is left.
 */
function heldBack(live: Room, earlier: Room | undefined): Room {
  const liveSay = live.offer("say");
  const channels = earlier ? choices(earlier.offer("say"), "channel") : ["all"];
  const say = liveSay && { ...liveSay, choose: { channel: channels } };
  const stillOpen = choices(liveSay, "channel");
  const chat = [
    ...live.chat.filter(({ channel }) => channels.includes(channel)),
    ...(earlier?.chat ?? []).filter(({ channel }) => channel !== "all" && !stillOpen.includes(channel)),
  ].sort((a, b) => a.at - b.at);
  const offers = live.offers.filter(({ command }) => !command.at && command.type !== "say");
  const me = live.myId ? { id: live.myId } : null;
  return roomOf({ ...live, me, offers: say ? [...offers, say] : offers, chat }, live.link);
}

/** A card stays face down, and out of its owner's sums, until the screen turns it. */
function useTurnedCards(game: BunkerView): BunkerView {
  const reveals = game.beats.filter(({ event }) => event.kind === "revealed");
  const turnings = reveals.map((beat) => ({ ...beat, ends_at: toldAt(beat) }));
  const next = useBeat(turnings);
  const playing = useBeat(game.beats)?.event;
  const before = useHeldBack(game, turnings, () => true) ?? game;
  if (!next || !game.selection) return game;
  const dossiers = { ...game.dossiers };
  for (const { id, event } of reveals) {
    if (event.kind !== "revealed" || id < next.id) continue;
    const { [event.trait]: _, ...shown } = dossiers[event.player] ?? {};
    dossiers[event.player] = shown;
  }
  const { spotlight, best } = before.selection ?? game.selection;
  const selection = {
    ...game.selection,
    best,
    spotlight: playing?.kind === "revealed" ? playing : spotlight,
  };
  return { ...game, dossiers, profiles: before.profiles, selection };
}
