import type { BunkerView, PowerUsed } from "../../../../generated/bunker";
import { classes, Icon, Name, Player, Stage, Token, t } from "../../../../kit";
import { Card, EFFECT, iconOf } from "../../parts";
import { Fit } from "../Fit";
import { Later, type Moment, Sound, shareAt } from "../staging";
import "./posters.css";

/** When the stamp falls in the sound `scarlet`. */
const STAMP_SECONDS = 1;

export function Power({ game, beat, event }: Moment<PowerUsed> & { game: BunkerView }) {
  const { power, player, target, cards } = event;
  const played = power.scarlet ? shareAt(beat, STAMP_SECONDS) : 0;
  const [only] = cards.length === 1 ? cards : [];
  return (
    <Stage
      backdrop="bunker/wall"
      behind={power.scarlet && <div class="bs-cover bs-alarm bs-scarlet-alarm" />}
      class={classes("bs bs-split bs-power", power.scarlet && "bs-scarlet-card")}
    >
      <Sound beat={beat} name={power.scarlet ? "scarlet" : "power"} />
      <Later beat={beat} at={played} how={power.scarlet ? "slam" : "flip"} class="bs-power-card">
        <Fit largest={1.25}>
          <Icon name={iconOf(power.id)} />
          <h1>{power.name}</h1>
          <p>{power.about}</p>
        </Fit>
      </Later>
      <Fit largest={1.75} class="bs-bill">
        <p class="bs-ribbon display">{t(power.scarlet ? "bunker-scarlet" : "bs-power")}</p>
        <p class="bs-parties bs-spare">
          <Player id={player} />
          {target && <Icon name={iconOf(power.id)} />}
          {target && <Player id={target} />}
        </p>
        <Later beat={beat} at={played}>
          <p>{event.text}</p>
        </Later>
        <Later beat={beat} at={EFFECT} how={only ? "flip" : "rise"} class="bs-shown">
          {only ? (
            <Card game={game} trait={only.trait} card={only.card} />
          ) : (
            cards.map(({ player, trait, card }) => (
              <p key={`${player}:${trait}`} class={`bs-spare bunker-suit-${trait}`}>
                <Token id={player} />
                <span>
                  <Name id={player} /> {card.text}
                </span>
              </p>
            ))
          )}
        </Later>
      </Fit>
    </Stage>
  );
}
