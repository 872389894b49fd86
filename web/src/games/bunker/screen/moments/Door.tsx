import type { Beat, BunkerView, DoorSealed, Exiled } from "../../../../generated/bunker";
import { Art, classes, Icon, Later, Stage, t, useStep } from "../../../../kit";
import { Card, iconOf, TRAITS, traitIn } from "../../parts";
import { Fit } from "../Fit";
import { Bust, Group } from "../People";
import { type Moment, Rays, Sound, Stamp, shareAt } from "../staging";
import "./door.css";

/** When the door slams in the sound `exile`. */
const SLAM_SECONDS = 1.1;
const FIRST_CARD = 0.22;
const NEXT_CARD = 0.03;

interface DoorProps {
  game: BunkerView;
  beat: Beat;
  leaving?: string;
}

/** It stands open on the catastrophe, and then slams. */
function Door({ game, beat, leaving }: DoorProps) {
  const step = useStep(beat, [shareAt(beat, SLAM_SECONDS - 0.6), shareAt(beat, SLAM_SECONDS)]);
  return (
    <div class={classes("bs-doorway", step > 0 && "bs-shut", step > 1 && "bs-shake")}>
      <Sound beat={beat} name="exile" />
      <Art name={`bunker/catastrophes/${game.catastrophe.id}`} class="cover bs-outdoors" />
      {leaving && <Bust id={leaving} />}
      <Art name="bunker/door" class="bs-door" />
    </div>
  );
}

export function Exile({ game, beat, event }: Moment<Exiled> & { game: BunkerView }) {
  const { player, dossier } = event;
  return (
    <Stage backdrop="bunker/wall" class="bs bs-exile">
      <div class="bs-farewell">
        <Door game={game} beat={beat} leaving={player} />
        <Later beat={beat} at={shareAt(beat, SLAM_SECONDS)} entrance="bs-slam">
          <h1>
            <Stamp tone="bad">{t(event.by_lot ? "bs-by-lot" : "bs-exile")}</Stamp>
          </h1>
        </Later>
        <Fit largest={1.5}>
          <Bust id={player} />
          <p>{event.text}</p>
          <p class="bs-hint">{t("bs-hint-exile")}</p>
        </Fit>
      </div>
      <div class="bs-dossier">
        {TRAITS.map((trait, index) => {
          const card = dossier[trait];
          return (
            <div key={trait} class={`bs-slot bunker-suit-${trait}`}>
              <Icon name={iconOf(traitIn(game, trait))} />
              <Later beat={beat} at={FIRST_CARD + NEXT_CARD * index} entrance="bs-flip">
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
      <Door game={game} beat={beat} />
      <Later beat={beat} at={shareAt(beat, SLAM_SECONDS)} entrance="bs-slam" class="bs-banner">
        <h1>{t("bs-sealed")}</h1>
      </Later>
      <Group ids={event.inside} />
    </Stage>
  );
}
