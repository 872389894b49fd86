import type { BunkerView, PowerUsed } from "../../../../generated/bunker";
import { Art, classes, Icon, Later, Name, Stage, Token, t, useStep } from "../../../../kit";
import { Card, EFFECT, iconOf } from "../../parts";
import { Fit } from "../Fit";
import { Person } from "../People";
import { Slip } from "../Slip";
import { type Moment, Rays, Sound, shareAt } from "../staging";
import "./posters.css";

/** When the stamp falls in the sound `scarlet`. */
const STAMP_SECONDS = 1;

export function Power({ game, beat, event }: Moment<PowerUsed> & { game: BunkerView }) {
  const { power, player, target, cards } = event;
  const played = power.scarlet ? shareAt(beat, STAMP_SECONDS) : 0;
  const isPlayed = useStep(beat, [played]) > 0;
  const [only] = cards.length === 1 ? cards : [];
  return (
    <Stage
      backdrop="bunker/wall"
      behind={
        <>
          <Rays />
          {power.scarlet && <div class="cover bs-alarm bs-scarlet-alarm" />}
        </>
      }
      class={classes("bs bs-split bs-power", power.scarlet && "bs-scarlet-card")}
    >
      <Sound beat={beat} name={power.scarlet ? "scarlet" : "power"} />
      {!isPlayed && <Art name="bunker/card-back" class="bs-power-back" />}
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
          <p class={classes("bs-parties", !only && "bs-parties-alone")}>
            <Person id={player} />
            {target && <Icon name={iconOf(power.id)} />}
            {target && <Person id={target} />}
          </p>
        )}
        <p>{event.text}</p>
        <Later beat={beat} at={EFFECT} entrance={only ? "bs-flip" : "rising"} class="bs-shown">
          {only ? <Card game={game} trait={only.trait} card={only.card} /> : <Shown cards={cards} />}
        </Later>
      </Fit>
    </Stage>
  );
}

/** Each card carries its owner's token. The text above names two owners; more are named here. */
function Shown({ cards }: Pick<PowerUsed, "cards">) {
  const areNamed = new Set(cards.map(({ player }) => player)).size > 2;
  return (
    <>
      {cards.map(({ player, trait, card }) => (
        <Slip key={`${player}:${trait}`} trait={trait} mark={<Token id={player} />}>
          {areNamed && <Name id={player} class="bs-one-line" />} {card.text}
        </Slip>
      ))}
    </>
  );
}
