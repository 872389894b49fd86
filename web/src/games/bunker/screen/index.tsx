import type { Beat, BunkerView } from "../../../generated/bunker";
import { useBeat } from "../../../kit";
import { Briefing, Sirens } from "./Briefing";
import { Dawn } from "./dawn/Dawn";
import { Exile, Sealed } from "./moments/Door";
import { Finding, Nightfall } from "./moments/Posters";
import { Power } from "./moments/Power";
import { Tally } from "./moments/Tally";
import { Selection } from "./selection/Selection";
import { Cutaway } from "./shelter/Cutaway";
import { useAsTold } from "./told";
import "./screen.css";

/** The beat that is playing picks the scene, because the rules may already be phases ahead of it. */
export function Screen({ game: present }: { game: BunkerView }) {
  const beat = useBeat(present.beats);
  const game = useAsTold(present, beat);
  return beat ? sceneOfBeat(game, beat) : sceneOfPhase(game);
}

function sceneOfPhase(game: BunkerView) {
  if (game.phase === "briefing") return <Briefing game={game} />;
  if (game.selection) return <Selection game={game} />;
  return game.ending ? <Dawn game={game} ending={game.ending} /> : <Cutaway game={game} />;
}

function sceneOfBeat(game: BunkerView, beat: Beat) {
  const { event, id } = beat;
  const scene = { game, beat };
  switch (event.kind) {
    case "sirens":
      return <Sirens key={id} beat={beat} event={event} />;
    case "power":
      return <Power key={id} {...scene} event={event} />;
    case "finding":
      return <Finding key={id} {...scene} event={event} />;
    case "tally":
      return <Tally key={id} {...scene} event={event} />;
    case "exiled":
      return <Exile key={id} {...scene} event={event} />;
    case "sealed":
      return <Sealed key={id} {...scene} event={event} />;
    case "night_fell":
      return <Nightfall key={id} {...scene} event={event} />;
    case "acted":
    case "upshot":
    case "decided":
      return <Cutaway {...scene} />;
    case "dawned":
    case "refuge":
    case "fate":
      return game.ending && <Dawn {...scene} ending={game.ending} />;
    case "passed":
      return game.selection ? <Selection {...scene} /> : <Cutaway {...scene} />;
    default:
      return <Selection {...scene} />;
  }
}
