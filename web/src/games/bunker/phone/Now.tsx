import { t, useRoom } from "../../../kit";
import { Ballot } from "./Ballot";
import { Fold, Log, Section } from "./bits";
import { Camp } from "./Camp";
import { Council } from "./Council";
import { standingOf, useHand } from "./context";
import { Dawn } from "./Dawn";
import { Duties } from "./Duties";
import { Hand } from "./MyDossier";
import { Night } from "./Night";
import { Outcome } from "./Outcome";
import { Reveal } from "./Reveal";
import { World } from "./Shelter";
import { Tally } from "./Tally";

const SCENES = {
  briefing: Briefing,
  reveal: Reveal,
  ballot: Ballot,
  duties: Duties,
  night: Night,
  council: Council,
  dawn: Dawn,
};

/** The first tab: this phase, then what led to it. */
export function Now() {
  const { game, me } = useHand();
  const hasVoice = useRoom().offer("voice") !== undefined;
  const Scene = SCENES[game.phase];
  const camp = !game.ending && me?.camp && <Camp camp={me.camp} />;
  const standing = standingOf(game, me?.id);
  const isIdle = !game.ending && (standing === "dead" || standing === "watching");
  const tally = game.selection?.tally;
  return (
    <div key={`${game.phase} ${game.night} ${game.council?.question}`} class="stack bunker-phone-scene">
      {isIdle && <p class="bunker-phone-hint">{t(`bunker-phone-idle-${standing}`)}</p>}
      {!hasVoice && camp}
      {camp && !hasVoice && <h2 class="caption bunker-phone-divider">{t("bunker-phone-meanwhile")}</h2>}
      <Scene />
      {hasVoice && camp}
      {tally && (
        <Fold title={t("bunker-phone-last-tally")}>
          <Tally tally={tally} />
        </Fold>
      )}
      {game.report.length > 0 && (
        <Fold title={t("bunker-phone-last-night")}>
          {game.report.map((event, index) => (
            <Outcome key={index} event={event} />
          ))}
        </Fold>
      )}
      {game.news.length > 0 && (
        <Fold title={t("bunker-phone-news")}>
          <Log lines={game.news} />
        </Fold>
      )}
    </div>
  );
}

function Briefing() {
  const { me } = useHand();
  return (
    <>
      <World />
      {me?.dossier.profession && (
        <Section title={t("bunker-phone-my-dossier")}>
          <Hand me={me} />
        </Section>
      )}
    </>
  );
}
