import type { BunkerView, Fate, FateTold } from "../../../../generated/bunker";
import { Icon, Later, Name, t, useStep } from "../../../../kit";
import { EFFECT, floorOf, iconOf, labelOf, restOfFate, Weight } from "../../parts";
import { Fit } from "../Fit";
import { Bust } from "../People";
import { type Moment, Narration, Sentences, Sound, Stamp } from "../staging";

const STORY = EFFECT * 0.75;
const LAST_SENTENCE = 0.8;
const MOST_LINES = 5;

/** Who, where and with what odds; then how it ended. */
export function FateCard({ beat, event: { player, fate }, game }: Moment<FateTold> & { game: BunkerView }) {
  const { lived, won, where, line, chance, causes, text } = fate;
  const isTold = useStep(beat, [EFFECT]) > 0;
  const withRest = (shown: Fate["causes"]) =>
    [...shown, restOfFate(fate, game, shown)].filter(({ percent }) => percent);
  const all = withRest(causes);
  const lines = all.length > MOST_LINES ? withRest(causes.slice(0, MOST_LINES - 1)) : all;
  const floor = floorOf(fate, game);
  return (
    <div class="bs-page bs-fate rising" role="status">
      <Sound beat={beat} name={lived ? "fate_lived" : "fate_died"} at={EFFECT} />
      <Narration beat={beat} text={text} at={STORY} />
      <Fit largest={1.625}>
        <h2>
          <Name id={player} />
        </h2>
        <p class="caption">
          {t(`bs-where-${where}`)}
          {line && (
            <>
              {" · "}
              <Icon name={iconOf(line)} /> {t(`bunker-line-${line}`)}
            </>
          )}
          {chance !== null && where === "shelter" && ` · ${t("bs-wound")}`}
          {chance !== null && ` · ${t("bs-chance-was", { percent: chance })}`}
        </p>
        {where === "night" && lines.length > 0 && (
          <p class="bs-reason bs-spare">{t("bunker-fatal-causes")}</p>
        )}
        {lines.map((share, index) => (
          <Later
            key={index}
            beat={beat}
            at={(index * EFFECT) / (lines.length + 1)}
            class="bs-reason bs-spare"
          >
            <Weight fate={fate} percent={share.percent} /> {labelOf(share)}
          </Later>
        ))}
        {floor && (
          <Later beat={beat} at={(lines.length * EFFECT) / (lines.length + 1)} class="bs-reason bs-spare">
            {floor}
          </Later>
        )}
        <div class="bs-effect">
          <Sentences beat={beat} text={text} from={STORY} until={LAST_SENTENCE} />
        </div>
      </Fit>
      <div class="bs-portrait">
        <Bust id={player} harm={isTold && !lived ? "death" : undefined} />
        <Later beat={beat} at={EFFECT} entrance="bs-slam">
          <Stamp tone={lived ? "good" : "scarlet"}>{t(lived ? "bs-lived" : "bs-death")}</Stamp>
          {won && !lived && <Stamp>{t("bs-won-anyway")}</Stamp>}
        </Later>
      </div>
    </div>
  );
}
