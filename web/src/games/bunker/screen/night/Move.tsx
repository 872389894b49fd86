import { useMemo } from "preact/hooks";
import type { Acted, BunkerView } from "../../../../generated/bunker";
import { Art, classes, Icon, Name, t, useStep } from "../../../../kit";
import { iconOf, nameOf, OUTCOME } from "../../parts";
import { Fit } from "../Fit";
import { Bust } from "../People";
import { type Moment, Rays, Sound, Stamp } from "../staging";
import { Story, Turn, turnOf, Verdict } from "./Story";
import "./move.css";

const LEAD_INS = 7;
const lastLeadIn: Record<string, number> = {};

/** They take turns, so that an evening hears them all before any comes back. */
function nextLeadIn(choice: string, first: number): string {
  const turn = ((lastLeadIn[choice] ?? first) + 1) % LEAD_INS;
  lastLeadIn[choice] = turn;
  return t(`bs-attempt-${choice}`, { turn });
}

/** One player's move, in close-up. Until the turn it looks the same whatever is coming. */
export function Move({ game, beat, event }: Moment<Acted> & { game: BunkerView }) {
  const { player, choice, volunteer, success } = event;
  const step = useStep(beat, [turnOf(beat), OUTCOME]);
  const leadIn = useMemo(() => nextLeadIn(choice, beat.id), [choice, beat.id]);
  const ending = success ? "won" : "lost";
  const harm = step > 1 && event.harm !== "none" ? event.harm : undefined;
  const act = step === 0 ? "trying" : (harm ?? ending);
  const bandage = event.was_wounded || harm === "wound" ? "wound" : undefined;
  return (
    <section class={classes("bs-move", `bs-move-${choice}`, `bs-move-${act}`)} role="status">
      <Sound beat={beat} name="attempt" />
      {event.harm !== "none" && <Sound beat={beat} name={event.harm} at={OUTCOME} />}
      <div class="bs-window">
        <div class="bs-set">
          <Art name={`bunker/catastrophes/${game.catastrophe.id}`} class="cover bs-beyond" />
          <Art name={`bunker/night/${choice}/set`} class="cover" />
          {step === 0 && <Art name={`bunker/night/${choice}/trying`} class="cover bs-strain" />}
          <div class="bs-figure">
            <Art name="bunker/people/leg" />
            <Art name="bunker/people/leg" />
            <Bust id={player} harm={bandage} />
            <span class="bs-hands">
              <Art name="bunker/people/hands" />
            </span>
            {harm === "wound" && <Art name="bunker/night/dazed" class="bs-dazed" />}
          </div>
          <Art name={`bunker/night/${choice}/gear`} class="cover bs-gear" />
          <Turn beat={beat} art={`night/${choice}/${ending}`} />
          {harm === "death" && <Passing player={player} />}
        </div>
        <h2>
          <Name id={player} class="bs-one-line" />
          <span class="bs-ribbon">
            <Icon name={iconOf(choice)} /> {nameOf(choice)}
            {volunteer && ` · ${t("bs-volunteer")}`}
          </span>
        </h2>
        {harm ? (
          <div class="bs-result bs-slam">
            <Stamp tone={harm === "death" ? "scarlet" : "bad"}>{t(`bs-${harm}`)}</Stamp>
          </div>
        ) : (
          <Verdict beat={beat} success={success} />
        )}
      </div>
      {step === 0 && <p class="bs-attempt">{leadIn}</p>}
      <Fit largest={1.625}>
        <Story beat={beat} text={event.story} />
      </Fit>
    </section>
  );
}

/** The scene goes scarlet, a headstone falls, and its owner takes wing. */
function Passing({ player }: { player: string }) {
  return (
    <div class="cover bs-passing">
      <Rays />
      <Art name="bunker/night/flatline" class="cover bs-flatline" />
      <div class="bs-soul">
        <Art name="bunker/people/wings" />
        <Bust id={player} />
      </div>
      <Bust id={player} harm="death" />
    </div>
  );
}
