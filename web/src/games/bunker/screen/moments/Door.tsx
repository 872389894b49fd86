import type { Beat, BunkerView, DoorSealed, Exiled } from "../../../../generated/bunker";
import { Art, classes, Icon, Later, Stage, t, useStep } from "../../../../kit";
import { Card, iconOf, NIGHTS, TRAITS, traitIn } from "../../parts";
import { Fit } from "../Fit";
import { Lamps } from "../Frame";
import { Bust, Group } from "../People";
import { type Moment, Rays, Sound, Stamp, shareAt, spread } from "../staging";
import "./door.css";

const OPEN_SECONDS = 0.7;
/** The door slams 1.1 s into the sound `exile`. */
const SLAM_SECONDS = OPEN_SECONDS + 1.1;
const FIRST_CARD = 0.32;
const LAST_CARD = 0.72;
const LAST_LINE = 0.7;
const FEW_IN_SIGHT = 3;

interface DoorProps {
  game: BunkerView;
  beat: Beat;
  /** Who is seen through it. */
  leaving: readonly string[];
}

/** It stands open on the catastrophe, and then slams. */
function Door({ game, beat, leaving }: DoorProps) {
  const step = useStep(beat, [shareAt(beat, SLAM_SECONDS - 0.6), shareAt(beat, SLAM_SECONDS)]);
  return (
    <div class={classes("bs-doorway", step > 0 && "bs-shut", step > 1 && "bs-shake")}>
      <Sound beat={beat} name="exile" at={shareAt(beat, OPEN_SECONDS)} />
      <Art name={`bunker/catastrophes/${game.catastrophe.id}`} class="cover bs-outdoors" />
      <div class="bs-leaving">
        {leaving.map((id) => (
          <Bust key={id} id={id} />
        ))}
      </div>
      <div class="bs-sill" />
      <Art name="bunker/door" class="bs-door" />
    </div>
  );
}

export function Exile({ game, beat, event }: Moment<Exiled> & { game: BunkerView }) {
  const { player, dossier, known } = event;
  const secrets = TRAITS.filter((trait) => !known.includes(trait));
  const turnings = spread(secrets.length, FIRST_CARD, LAST_CARD);
  return (
    <Stage backdrop="bunker/wall" class="bs bs-exile">
      <div class="bs-farewell">
        <Door game={game} beat={beat} leaving={[player]} />
        <Later beat={beat} at={shareAt(beat, SLAM_SECONDS)} entrance="bs-slam">
          <h1>
            <Stamp tone="bad">{t(event.by_lot ? "bs-by-lot" : "bs-exile")}</Stamp>
          </h1>
        </Later>
        <Fit largest={1.5}>
          <Later beat={beat} at={shareAt(beat, SLAM_SECONDS)}>
            <Bust id={player} />
          </Later>
          <p>{event.text}</p>
          <p class="bs-hint">{t("bs-hint-exile")}</p>
        </Fit>
      </div>
      <div class="bs-dossier">
        {TRAITS.map((trait) => {
          const card = dossier[trait];
          const turning = turnings[secrets.indexOf(trait)];
          return (
            <div key={trait} class={`bs-slot bunker-suit-${trait}`}>
              <Icon name={iconOf(traitIn(game, trait))} />
              {turning && <Sound beat={beat} name="reveal" at={turning} />}
              <Later beat={beat} at={turning ?? 0} entrance={turning ? "bs-flip bs-secret" : "rising"}>
                <Fit largest={1.25}>{card && <Card game={game} trait={trait} card={card} terse />}</Fit>
              </Later>
            </div>
          );
        })}
      </div>
    </Stage>
  );
}

export function Sealed({ game, beat, event }: Moment<DoorSealed> & { game: BunkerView }) {
  return (
    <Stage backdrop="bunker/wall" behind={<Rays />} class="bs bs-sealed">
      <Door game={game} beat={beat} leaving={game.outside.slice(-FEW_IN_SIGHT)} />
      <Later beat={beat} at={shareAt(beat, SLAM_SECONDS)} entrance="bs-slam" class="bs-banner">
        <h1>{t("bs-sealed")}</h1>
      </Later>
      <Group ids={event.inside} />
      <Later beat={beat} at={LAST_LINE} class="bs-ahead">
        <Sound beat={beat} name="tally_vote" at={LAST_LINE} />
        <Lamps lit={0} of={NIGHTS} /> {t("bs-nights-ahead")}
      </Later>
    </Stage>
  );
}
