import type { Beat, BunkerView, ProposalView } from "../../../../generated/bunker";
import { classes, Icon, Player, Stage, Token, t, useNowAt, useRoom } from "../../../../kit";
import { iconOf, OUTCOME } from "../../parts";
import { Fit } from "../Fit";
import { Foot, Head } from "../Frame";
import { Crowd } from "../People";
import { Sentences, Sound } from "../staging";
import { Counts } from "./Counts";
import { Instruments } from "./Instruments";
import { Overture } from "./Overture";
import { type Speech, Spotlight, speechOf } from "./Spotlight";
import { Debate, LineUp } from "./Table";
import "./selection.css";

export function Selection({ game, beat }: { game: BunkerView; beat?: Beat }) {
  const event = beat?.event;
  const isOverture = event?.kind === "circle";
  const speech = isOverture ? undefined : speechOf(game, beat);
  const ballot = speech?.beat || isOverture ? null : game.selection?.ballot;
  const circle = game.selection?.circle || 1;
  return (
    <Stage backdrop="bunker/wall" class={classes("bs bs-selection", ballot && "bs-ballot")}>
      {ballot ? (
        <>
          <Head title={t(ballot.last ? "bs-last-ballot" : "bunker-phase-ballot")} hint={ballotHint(game)}>
            <Instruments game={game} />
          </Head>
          <Debate game={game} opening={event?.kind === "ballot" ? beat : undefined} />
        </>
      ) : (
        <>
          <Head title={t("bunker-phase-reveal", { circle })}>
            <Instruments game={game} circle={circle} />
          </Head>
          {beat && event?.kind === "circle" ? (
            <Overture game={game} beat={beat} event={event} />
          ) : (
            <Spotlight game={game} speech={speech} />
          )}
          <LineUp game={game} speaker={speech?.player} />
        </>
      )}
      <Apron game={game} speech={speech} notice={speech?.beat || isOverture ? undefined : beat} />
    </Stage>
  );
}

function ballotHint({ selection }: BunkerView): string {
  const { ballot, ties, ballots = [] } = selection ?? {};
  const inARow = ballots.filter((after) => after === ballots[0]).length;
  return t(`bs-hint-${ballot?.voice ? "voice" : ties ? "tie" : "ballot"}`, { inARow });
}

/** Under the table: a notice, or a proposal, or else what counts and who is awaited. */
function Apron({ game, speech, notice }: { game: BunkerView; speech?: Speech; notice?: Beat }) {
  const timeUp = speech?.clock?.ends_at ?? Infinity;
  const isHeard = useNowAt([timeUp]) < timeUp && speech !== undefined;
  if (notice) return <Notice key={notice.id} beat={notice} />;
  if (game.selection?.proposal) return <Proposal proposal={game.selection.proposal} />;
  const isBallotNext = isHeard && game.selection?.ballot;
  return (
    <div class="bs-apron">
      <Counts game={game} />
      {isBallotNext ? (
        <p class="bs-foot caption">{t("bs-ballot-next")}</p>
      ) : (
        <Foot awaited={game.awaited} isEarly={isHeard}>
          <Exiles outside={game.outside} />
        </Foot>
      )}
    </div>
  );
}

function Notice({ beat }: { beat: Beat }) {
  const { event } = beat;
  const isSetback = event.kind === "passed" || (event.kind === "motion" && !event.carried);
  return (
    <div class="bs-banner">
      <Sound beat={beat} name={isSetback ? "failure" : "council"} />
      <Fit largest={2} class="bs-notice">
        <Sentences beat={beat} text={event.text} until={OUTCOME} />
      </Fit>
    </div>
  );
}

function Proposal({ proposal }: { proposal: ProposalView }) {
  const { name } = useRoom();
  return (
    <div class="bs-banner bs-proposal" role="status">
      <Token id={proposal.by} />
      <Fit largest={1.375}>
        <b>{t(`bs-proposes-${proposal.what}`, { name: name(proposal.by) })}</b>
        <p class="bs-spare">{proposal.about}</p>
      </Fit>
      <b>{t("bs-unanswered")}</b>
      <Crowd ids={proposal.unanswered} few={8} />
    </div>
  );
}

function Exiles({ outside }: Pick<BunkerView, "outside">) {
  const { names } = useRoom();
  const [only] = outside;
  if (!only) return null;
  return (
    <p class="bs-exiles">
      <span class="caption">
        <Icon name={iconOf("exile")} /> {t("bs-outside")}
      </span>
      {outside.length === 1 ? (
        <Player id={only} />
      ) : (
        <span role="img" aria-label={names(outside)}>
          {outside.map((id) => (
            <Token key={id} id={id} />
          ))}
        </span>
      )}
    </p>
  );
}
