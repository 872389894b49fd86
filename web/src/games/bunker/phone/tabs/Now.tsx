import { t } from "../../../../kit";
import { standingOf, useHand } from "../context";
import { Banner, Fold, Log, Section } from "../pieces";
import { Ballot } from "../selection/Ballot";
import { Reveal } from "../selection/Reveal";
import { Votes } from "../selection/Tally";
import { Camp } from "../survival/Camp";
import { Council } from "../survival/Council";
import { Dawn } from "../survival/Dawn";
import { Duties } from "../survival/Duties";
import { Night } from "../survival/Night";
import { ReportLine } from "../survival/Outcome";
import { Hand } from "./MyDossier";
import { World } from "./Shelter";

const SCENES = {
  briefing: Briefing,
  reveal: Reveal,
  ballot: Ballot,
  duties: Duties,
  night: Night,
  council: Council,
  dawn: Dawn,
};

const IDLE_ICONS = { dead: "ghost", watching: "popcorn" };

/** The first tab: this phase, then what led to it. */
export function Now() {
  const { game, me } = useHand();
  const Scene = SCENES[game.phase];
  const camp = !game.ending && me?.camp && <Camp camp={me.camp} />;
  const hasVoice = game.selection?.ballot?.voice;
  const standing = standingOf(game, me?.id);
  return (
    <div key={`${game.phase} ${game.night} ${game.council?.question}`} class="stack bp-scene">
      {!game.ending && (standing === "dead" || standing === "watching") && (
        <Banner icon={IDLE_ICONS[standing]} title={t(`bunker-phone-idle-${standing}`)}>
          {t(`bunker-phone-idle-${standing}-hint`)}
        </Banner>
      )}
      {!hasVoice && camp}
      {camp && game.tonight ? (
        <Section title={t("bunker-phone-meanwhile")}>
          <Scene />
        </Section>
      ) : (
        <Scene />
      )}
      {hasVoice && camp}
      <Earlier />
    </div>
  );
}

function Earlier() {
  const { selection, report, news } = useHand().game;
  return (
    <>
      {selection?.tally && (
        <Fold title={t("bunker-phone-last-tally")}>
          <Votes tally={selection.tally} />
        </Fold>
      )}
      {report.length > 0 && (
        <Fold title={t("bunker-phone-last-night")}>
          {report.map((event, index) => (
            <ReportLine key={index} event={event} />
          ))}
        </Fold>
      )}
      {news.length > 0 && (
        <Fold title={t("bunker-phone-news")}>
          <Log lines={news.map((text) => ({ text })).reverse()} />
        </Fold>
      )}
    </>
  );
}

/** The sirens have just told the catastrophe, so the dossier comes first. */
function Briefing() {
  const { game, me } = useHand();
  const { catastrophe, places, inside } = game;
  return (
    <>
      {me?.dossier.profession && (
        <>
          <Banner art={`catastrophes/${catastrophe.id}`} title={catastrophe.name}>
            {t("bunker-phone-briefing", { places, inside: inside.length })}
          </Banner>
          <Hand me={me} />
        </>
      )}
      <World />
    </>
  );
}
