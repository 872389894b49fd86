import type { BunkerView, CircleBegan } from "../../../../generated/bunker";
import { Later, t } from "../../../../kit";
import { Person } from "../People";
import { type Moment, Sound } from "../staging";
import "./overture.css";

const OUTLOOK = 0.2;
const OPENER = 0.5;

/** A circle's number, how far off the ballot is, and who goes first. */
export function Overture({ game: { selection }, beat, event }: Moment<CircleBegan> & { game: BunkerView }) {
  const [ballot] = selection?.ballots ?? [];
  return (
    <section class="bs-overture">
      <Sound beat={beat} name="deal" />
      <div>
        <p class="bs-numeral display bs-slam">{event.text}</p>
        <Later beat={beat} at={OUTLOOK}>
          {ballot && t("bs-until-ballot", { circles: Math.max(1, ballot - event.circle + 1) })}
        </Later>
      </div>
      {selection?.turn && (
        <Later beat={beat} at={OPENER} entrance="bs-slam" class="bs-opener">
          <p class="caption">{t("bs-starts")}</p>
          <Person id={selection.turn} />
        </Later>
      )}
    </section>
  );
}
