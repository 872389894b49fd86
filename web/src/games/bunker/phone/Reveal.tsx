import type { SelectionView } from "../../../generated/bunker";
import { choices, classes, Icon, listOf, Player, type Room, t, useRoom } from "../../../kit";
import { Card, DUTIES, iconOf, nameOf, traitIn } from "../parts";
import { People, Section } from "./bits";
import { type Sight, useHand } from "./context";
import { type Decision, Options } from "./Decision";
import { Propose } from "./Proposals";
import { PlayerFile } from "./Summary";

export function revealOf({ game, me }: Sight, room: Room): Decision | undefined {
  const offer = room.offer("reveal");
  if (!offer || !me) return undefined;
  const lacking = DUTIES.filter((duty) => !game.selection?.best[duty]).map((duty) =>
    nameOf(duty).toLowerCase(),
  );
  return {
    type: "reveal",
    layout: "cards",
    hint:
      lacking.length > 0 &&
      lacking.length < DUTIES.length &&
      t("bunker-phone-lacking", { duties: listOf(lacking) }),
    options: Object.entries(me.dossier)
      .filter(([trait]) => choices(offer, "trait").includes(trait))
      .map(([trait, card]) => ({
        id: trait,
        face: <Card game={game} trait={trait} card={card} />,
        verb: t("bunker-phone-send-reveal", { trait: nameOf(traitIn(game, trait)) }),
        offer,
        picks: { trait },
      })),
  };
}

export function Reveal() {
  const hand = useHand();
  const { selection } = hand.game;
  const decision = revealOf(hand, useRoom());
  if (!selection) return null;
  return (
    <>
      {decision && <Options of={decision} />}
      <Spotlight selection={selection} />
      <Section title={t("bunker-phone-queue")}>
        <People ids={selection.order} />
      </Section>
      <Schedule selection={selection} />
    </>
  );
}

function Spotlight({ selection: { spotlight } }: { selection: SelectionView }) {
  const { game } = useHand();
  const card = spotlight && game.dossiers[spotlight.player]?.[spotlight.trait];
  if (!spotlight || !card) return <p class="panel">{t("bunker-phone-circle-explained")}</p>;
  const hasMore = Object.keys(game.dossiers[spotlight.player] ?? {}).length > 1;
  return (
    <div key={card.id} class="stack bunker-phone-spotlight">
      <Player id={spotlight.player}>{t("bunker-phone-opens")}</Player>
      <Card game={game} trait={spotlight.trait} card={card} class="bunker-phone-big-card" />
      {hasMore && <PlayerFile player={spotlight.player} />}
    </div>
  );
}

/** The circles and ballots still to come. */
export function Schedule({ selection: { circle, ballots } }: { selection: SelectionView }) {
  const { game } = useHand();
  const last = ballots[ballots.length - 1] ?? circle;
  const circles = Array.from({ length: last - circle + 1 }, (_, index) => circle + index);
  const isVoting = game.phase === "ballot";
  const leaving = game.inside.length - game.places;
  return (
    <Section title={t("bunker-phone-schedule")}>
      <div class="bunker-phone-schedule" aria-hidden="true">
        {circles.map((number) => [
          <b key={number} class={classes(number === circle && !isVoting && "bunker-phone-current")}>
            {number}
          </b>,
          ballots.map(
            (after, index) =>
              after === number && (
                <span
                  key={`ballot${index}`}
                  class={classes(isVoting && index === 0 && "bunker-phone-current")}
                >
                  <Icon name={iconOf("exile")} />
                </span>
              ),
          ),
        ])}
      </div>
      <p>
        {t("bunker-phone-places-left", { places: game.places, leaving })}{" "}
        {!isVoting && t("bunker-phone-next-ballot", { circle: ballots[0] ?? circle })}
      </p>
      <Propose />
    </Section>
  );
}
