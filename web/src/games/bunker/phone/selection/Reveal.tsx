import type { CardFace } from "../../../../generated/bunker";
import { Art, choices, listOf, Player, type Room, t, useRoom } from "../../../../kit";
import { Card, DUTIES, nameOf, traitIn } from "../../parts";
import { type Sight, standingOf, useHand } from "../context";
import { HeldCard } from "../dossier/Cards";
import { File } from "../dossier/File";
import { type Decision, Options, People, Picture, Poster, Section } from "../pieces";
import { Schedule } from "./Schedule";
import "./reveal.css";

export function revealOf({ game, me }: Sight, room: Room): Decision | undefined {
  const offer = room.offer("reveal");
  if (!offer || !me) return undefined;
  const lacking = DUTIES.filter((duty) => !game.selection?.best[duty]).map((duty) =>
    nameOf(duty).toLowerCase(),
  );
  return {
    type: "reveal",
    abreast: 2,
    isFinal: true,
    hint:
      lacking.length > 0 &&
      lacking.length < DUTIES.length &&
      t("bunker-phone-lacking", { duties: listOf(lacking) }),
    options: Object.entries(me.dossier)
      .filter(([trait]) => choices(offer, "trait").includes(trait))
      .map(([trait, card]) => ({
        id: trait,
        face: <HeldCard trait={trait} card={card} />,
        verb: t("bunker-phone-send-reveal", { trait: nameOf(traitIn(game, trait)) }),
        offer,
        picks: { trait },
      })),
  };
}

export function Reveal() {
  const hand = useHand();
  const { selection, dossiers } = hand.game;
  const decision = revealOf(hand, useRoom());
  if (!selection) return null;
  const { spotlight, circle, order, turn, ballots } = selection;
  const isEarly = circle === 1 && ballots.some((after) => after > circle);
  const cards = dossiers[spotlight?.player ?? ""] ?? {};
  const isAdvised = isEarly && standingOf(hand.game, hand.me?.id) === "inside";
  const explanation = `${t("bunker-phone-circle-explained")} ${isAdvised ? t("bunker-phone-circle-advice") : ""}`;
  return (
    <>
      {decision && <Options of={decision} />}
      {spotlight ? (
        <Spotlight player={spotlight.player} trait={spotlight.trait} card={cards[spotlight.trait]} />
      ) : decision ? (
        // A card's back would pass for one of the cards to tap.
        <p class="bp-hint">{explanation}</p>
      ) : (
        <Poster art="card-back" tone="steel" title={t("bunker-phase-reveal", { circle })}>
          <p>{explanation}</p>
        </Poster>
      )}
      {spotlight && Object.keys(cards).some((trait) => trait !== spotlight.trait) && (
        <File player={spotlight.player} except={spotlight.trait} />
      )}
      <Section title={t("bunker-phone-queue")}>
        <People ids={order} current={turn} />
      </Section>
      <Schedule selection={selection} />
    </>
  );
}

/** The card on the table. Without a `card` it is still face down. */
export function Spotlight({ player, trait, card }: { player: string; trait: string; card?: CardFace }) {
  const { game } = useHand();
  const figure = (
    <span key={card?.id} class="bp-played">
      <Player id={player} />
      {card ? <Card game={game} trait={trait} card={card} /> : <Art name="bunker/card-back" />}
    </span>
  );
  return (
    <div class="bp-spotlight bp-steel">
      <Picture figure={figure} />
    </div>
  );
}
