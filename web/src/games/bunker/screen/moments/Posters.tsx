import type { ComponentChildren } from "preact";
import type { Beat, BunkerView, FindingCameOut, NightFell } from "../../../../generated/bunker";
import { Art, classes, Icon, Later, Stage, t, useStep } from "../../../../kit";
import { iconOf, nameOf } from "../../parts";
import { Fit } from "../Fit";
import { type Moment, Narration, Rays, Sentences, Sound, shareAt } from "../staging";
import { Changes, changesOf, worthOf } from "./Changes";
import "./posters.css";

/** When the sounds `finding` and `nightfall` strike their chord. */
const LIGHT_SECONDS = 1;
const CONSEQUENCE = 0.55;
const LAST_LINE = 0.8;

interface Props {
  beat: Beat;
  /** A drawing with a place left for the icon. */
  setting: string;
  ribbon: string;
  about: { icon: string; title: string; story: string };
  children: ComponentChildren;
}

/** The light comes on and shows what it is; then the story is told. */
function Poster({ beat, setting, ribbon, about, children }: Props) {
  const light = shareAt(beat, LIGHT_SECONDS);
  const isLit = useStep(beat, [light]) > 0;
  return (
    <>
      <div class={classes("bs-picture", isLit && "bs-picture-lit")}>
        <Art name={setting} />
        <Icon name={about.icon} class="bs-subject" />
      </div>
      <Fit largest={1.625} class="bs-bill">
        <p class="bs-ribbon display">{ribbon}</p>
        <Later beat={beat} at={light} entrance="bs-slam">
          <h1>{about.title}</h1>
        </Later>
        <Sentences beat={beat} text={about.story} from={light} until={CONSEQUENCE} />
        {children}
      </Fit>
    </>
  );
}

export function Finding({ game, beat, event }: Moment<FindingCameOut> & { game: BunkerView }) {
  return (
    <Stage backdrop="bunker/wall" behind={<Rays />} class="bs bs-split">
      <Sound beat={beat} name="finding" />
      <Poster beat={beat} setting="bunker/finding" ribbon={t("bunker-finding")} about={event.finding}>
        <Later beat={beat} at={CONSEQUENCE} class="bs-upshot">
          <h2>{t("bs-from-now-on")}</h2>
          <Changes beat={beat} changes={changesOf(game, event)} from={CONSEQUENCE} until={LAST_LINE} />
        </Later>
        <Later beat={beat} at={LAST_LINE} class="bs-footnote">
          <Icon name="gavel" /> {t("bs-finding-later")}
        </Later>
      </Poster>
    </Stage>
  );
}

export function Nightfall({ game, beat, event }: Moment<NightFell> & { game: BunkerView }) {
  const { night, incident } = event;
  const ribbon = `${t("bunker-phase-night", { night })} · ${t(`bunker-kind-${incident.kind}`)}`;
  const worths = Object.entries(incident.counts).map(([tag, count]) => worthOf(game, tag, count));
  return (
    <Stage
      backdrop={`bunker/catastrophes/${game.catastrophe.id}`}
      behind={<div class="cover bs-darkness" />}
      class="bs bs-split"
    >
      <Sound beat={beat} name="nightfall" />
      <Narration beat={beat} text={event.text} at={shareAt(beat, LIGHT_SECONDS)} whole />
      <Poster beat={beat} setting={`bunker/events/${incident.kind}`} ribbon={ribbon} about={incident}>
        <Later beat={beat} at={CONSEQUENCE} class="bs-upshot">
          <h2>
            {t("bs-calls-for")}{" "}
            <b>
              <Icon name={iconOf(incident.calls_for)} /> {nameOf(incident.calls_for)}
            </b>
          </h2>
          <Changes beat={beat} changes={worths} from={CONSEQUENCE + 0.1} until={LAST_LINE + 0.05} />
        </Later>
      </Poster>
    </Stage>
  );
}
