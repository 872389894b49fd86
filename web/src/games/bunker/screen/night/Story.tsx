/** What a move and a consequence share: the attempt, then the turn, then what it cost. */
import type { Beat } from "../../../../generated/bunker";
import { Art, Later, t } from "../../../../kit";
import { OUTCOME } from "../../parts";
import { Narration, Sentences, Sound, Stamp, shareAt } from "../staging";
import "./story.css";

const SUSPENSE_SECONDS = 1.5;

/** The share of the beat at which the attempt turns out one way or the other. */
export const turnOf = (beat: Beat): number => Math.min(shareAt(beat, SUSPENSE_SECONDS), OUTCOME * 0.6);

/** The words give the outcome away, so they wait for the turn. */
export function Story({ beat, text }: { beat: Beat; text: string }) {
  return (
    <>
      <Narration beat={beat} text={beat.event.text} at={turnOf(beat)} />
      <Sentences beat={beat} text={text} from={turnOf(beat)} until={OUTCOME} />
    </>
  );
}

/** A drawing that is laid over the scene at the turn. It has been fetched by then. */
export function Turn({ beat, art }: { beat: Beat; art: string }) {
  return (
    <Later beat={beat} at={turnOf(beat)} entrance="bs-burst" class="cover">
      <Art name={`bunker/${art}`} class="cover" />
    </Later>
  );
}

export function Verdict({ beat, success }: { beat: Beat; success: boolean }) {
  const result = success ? "success" : "failure";
  return (
    <Later beat={beat} at={turnOf(beat)} entrance="bs-slam" class="bs-result">
      <Sound beat={beat} name={result} at={turnOf(beat)} />
      <Stamp tone={success ? "good" : "bad"}>{t(`bs-${result}`)}</Stamp>
    </Later>
  );
}
