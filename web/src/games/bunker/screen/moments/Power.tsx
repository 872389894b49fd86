import type { BunkerView, PowerUsed, ShownCard } from "../../../../generated/bunker";
import { Art, classes, Icon, Later, Name, Stage, Token, t, useStep } from "../../../../kit";
import { Card, EFFECT, iconOf, OUTCOME } from "../../parts";
import { Fit } from "../Fit";
import { Person } from "../People";
import { Slip } from "../Slip";
import { type Moment, Rays, Sentences, Sound, shareAt, spread } from "../staging";
import { Changes, changesOf } from "./Changes";
import "./posters.css";

/** When the sounds `power` and `scarlet` strike their chord. */
const POWER_SECONDS = 0.5;
const SCARLET_SECONDS = 1;
const LAST_EFFECT = 0.75;

type Props = Moment<PowerUsed> & { game: BunkerView };

/** Who plays a card, which card it is, and then what it does. */
export function Power({ game, beat, event }: Props) {
  const { power, player, target, cards, before, after } = event;
  const played = shareAt(beat, power.scarlet ? SCARLET_SECONDS : POWER_SECONDS);
  const step = useStep(beat, [played, EFFECT]);
  const changes = changesOf(game, event);
  const isNewWorld = step > 1 && before.catastrophe.id !== after.catastrophe.id;
  return (
    <Stage
      backdrop="bunker/wall"
      behind={
        <>
          <Rays />
          {isNewWorld && (
            <Art name={`bunker/catastrophes/${after.catastrophe.id}`} class="cover bs-new-world" />
          )}
          {power.scarlet && <div class="cover bs-alarm bs-scarlet-alarm" />}
        </>
      }
      class={classes("bs bs-split bs-power", power.scarlet && "bs-scarlet-card")}
    >
      <Sound beat={beat} name={power.scarlet ? "scarlet" : "power"} />
      {step === 0 && <Art name="bunker/card-back" class="bs-power-back" />}
      <Later beat={beat} at={played} entrance={power.scarlet ? "bs-slam" : "bs-flip"} class="bs-power-card">
        <Fit largest={1.25}>
          <Icon name={iconOf(power.id)} />
          <h1>{power.name}</h1>
          <p>{power.about}</p>
        </Fit>
      </Later>
      <Fit largest={2.125} class="bs-bill">
        <p class="bs-ribbon display">{t(power.scarlet ? "bunker-scarlet" : "bs-power")}</p>
        {cards.length <= 1 && (
          <div class={classes("bs-parties", cards.length + changes.length === 0 && "bs-parties-alone")}>
            <Person id={player} />
            {power.id === "swap" && cards.length === 0 && (
              <Later beat={beat} at={EFFECT} entrance="bs-slam" class="bs-target">
                <Art name="bunker/card-back" class="bs-discarded" />
                <Art name="bunker/card-back" />
              </Later>
            )}
            {target && (
              <Later beat={beat} at={EFFECT} entrance="bs-slam" class="bs-target">
                <Icon name={iconOf(power.id)} />
                <Person id={target} />
              </Later>
            )}
          </div>
        )}
        <Sentences beat={beat} text={event.text} from={cards.length > 1 ? 0 : played} until={OUTCOME} />
        {changes.length > 0 && (
          <Changes beat={beat} changes={changes} from={OUTCOME - 0.15} until={LAST_EFFECT} />
        )}
        <Shown game={game} beat={beat} event={event} />
      </Fit>
    </Stage>
  );
}

function Shown({ game, beat, event: { cards } }: Props) {
  const [only] = cards;
  if (!only) return null;
  return cards.length === 1 ? (
    <Exchange game={game} beat={beat} shown={only} />
  ) : (
    <Deal beat={beat} cards={cards} />
  );
}

/** The card that goes, if the table knew it, and the one that comes. */
function Exchange({ game, beat, shown: { trait, card, was } }: Omit<Props, "event"> & { shown: ShownCard }) {
  const isTurned = useStep(beat, [EFFECT]) > 0;
  return (
    <div class="bs-shown">
      <Sound beat={beat} name="reveal" at={EFFECT} />
      {was && <Card game={game} trait={trait} card={was} terse class={classes(isTurned && "bs-discarded")} />}
      <Card game={game} trait={trait} card={card} terse={!!was} class={isTurned ? "bs-flip" : "unplayed"} />
    </div>
  );
}

/** Each card carries its owner's token. The text above names two owners; more are named here. */
function Deal({ beat, cards }: Pick<Props, "beat"> & Pick<PowerUsed, "cards">) {
  const shares = spread(cards.length, EFFECT, LAST_EFFECT);
  const dealt = useStep(beat, shares);
  const areNamed = new Set(cards.map(({ player }) => player)).size > 2;
  return (
    <div class="bs-shown">
      {cards.map(({ player, trait, card }, index) => (
        <Slip
          key={`${player}:${trait}`}
          trait={trait}
          mark={<Token id={player} />}
          class={index < dealt ? "bs-flip" : "unplayed"}
        >
          <Sound beat={beat} name="tally_vote" at={shares[index]} />
          {areNamed && <Name id={player} class="bs-one-line" />} {card.text}
        </Slip>
      ))}
    </div>
  );
}
