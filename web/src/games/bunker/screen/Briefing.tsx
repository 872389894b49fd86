import type { BunkerView, SirensSounded } from "../../../generated/bunker";
import { Art, HowTo, Icon, Later, Stage, t } from "../../../kit";
import { iconOf, nameOf } from "../parts";
import { Fit } from "./Fit";
import { Foot } from "./Frame";
import { type Moment, Narration, Sentences, Sound } from "./staging";
import "./briefing.css";

const dusk = <div class="cover bs-dusk" />;

export function Sirens({ beat, event }: Moment<SirensSounded>) {
  const { id, name, story } = event.catastrophe;
  const alarm = (
    <>
      {dusk}
      <div class="cover bs-alarm" />
    </>
  );
  return (
    <Stage backdrop={`bunker/catastrophes/${id}`} behind={alarm} class="bs">
      <Sound beat={beat} name="catastrophe" />
      <Narration beat={beat} text={event.text} at={0.1} whole />
      <Fit largest={1.625} class="bs-sirens">
        <p class="bs-ribbon display">{t("bs-sirens")}</p>
        <Later beat={beat} at={0.1} entrance="bs-slam">
          <h1>{name}</h1>
        </Later>
        <Sentences beat={beat} text={story} from={0.2} until={0.9} />
      </Fit>
    </Stage>
  );
}

export function Briefing({ game }: { game: BunkerView }) {
  const { catastrophe, shelter } = game;
  const motif = (
    <>
      <Art name={`bunker/catastrophes/${catastrophe.id}`} class="cover bs-motif" />
      {dusk}
    </>
  );
  return (
    <Stage behind={motif} class="bs bs-briefing">
      <Fit largest={1.25} class="bs-poster">
        <h1>{catastrophe.name}</h1>
        <p>{catastrophe.story}</p>
        <section class="bs-plate">
          <p class="bs-capacity display">
            <b>{game.places}</b>
            {t("bs-places-for", { places: game.places })}
            <span>{t("bs-players", { players: game.inside.length })}</span>
          </p>
          <h2>
            <span>{t("bs-shelter")}</span> {shelter.name}
          </h2>
          <p class="bs-spare">{shelter.story}</p>
          <ul class="bs-rules">
            {shelter.rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
            <li>
              {t("bs-vital", { duty: nameOf(catastrophe.duty) })} <Icon name={iconOf(catastrophe.duty)} />
            </li>
          </ul>
        </section>
      </Fit>
      <HowTo game="bunker" />
      <Foot awaited={game.awaited}>
        <p class="bs-hint">{t("bs-hint-briefing")}</p>
      </Foot>
    </Stage>
  );
}
