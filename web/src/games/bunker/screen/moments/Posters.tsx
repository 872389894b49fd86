import type { ComponentChildren } from "preact";
import type { Beat, BunkerView, FindingCameOut, NightFell } from "../../../../generated/bunker";
import { Art, Icon, Later, Stage, t } from "../../../../kit";
import { iconOf, nameOf } from "../../parts";
import { Fit } from "../Fit";
import { type Moment, Narration, Rays, Sound } from "../staging";
import "./posters.css";

const TITLE = 0.1;
const CONSEQUENCE = 0.45;

interface Props {
  beat: Beat;
  art: string;
  ribbon: string;
  about: { title: string; story: string };
  children: ComponentChildren;
}

function Poster({ beat, art, ribbon, about, children }: Props) {
  return (
    <>
      <Art name={art} class="bs-picture" />
      <Fit largest={1.625} class="bs-bill">
        <p class="bs-ribbon display">{ribbon}</p>
        <Later beat={beat} at={TITLE}>
          <h1>{about.title}</h1>
          <p>{about.story}</p>
        </Later>
        <Later beat={beat} at={CONSEQUENCE} entrance="bs-slam" class="bs-plate">
          {children}
        </Later>
      </Fit>
    </>
  );
}

export function Finding({ beat, event: { finding } }: Moment<FindingCameOut>) {
  return (
    <Stage backdrop="bunker/wall" behind={<Rays />} class="bs bs-split">
      <Sound beat={beat} name="finding" />
      <Poster beat={beat} art="bunker/finding" ribbon={t("bunker-finding")} about={finding}>
        <ul class="bs-rules">
          {[...finding.effects, t("bs-finding-later")].map((effect) => (
            <li key={effect}>{effect}</li>
          ))}
        </ul>
      </Poster>
    </Stage>
  );
}

export function Nightfall({ game, beat, event }: Moment<NightFell> & { game: BunkerView }) {
  const { night, incident } = event;
  const ribbon = `${t("bunker-phase-night", { night })} · ${t(`bunker-kind-${incident.kind}`)}`;
  return (
    <Stage
      backdrop={`bunker/catastrophes/${game.catastrophe.id}`}
      behind={<div class="cover bs-darkness" />}
      class="bs bs-split"
    >
      <Sound beat={beat} name="nightfall" />
      <Narration beat={beat} text={event.text} at={TITLE} whole />
      <Poster beat={beat} art={`bunker/events/${incident.kind}`} ribbon={ribbon} about={incident}>
        <h2>
          <span>{t("bs-calls-for")}</span> <Icon name={iconOf(incident.calls_for)} />{" "}
          {nameOf(incident.calls_for)}
        </h2>
      </Poster>
    </Stage>
  );
}
