import type { Beat, BunkerView, ProposalView } from "../../../../generated/bunker";
import { classes, Icon, Player, Stage, Token, t, useRoom } from "../../../../kit";
import { iconOf } from "../../parts";
import { Counts } from "../Counts";
import { Fit, useTurn } from "../Fit";
import { Crowd, Foot, Head } from "../Frame";
import { Sound } from "../staging";
import { Schedule } from "./Schedule";
import { Spotlight } from "./Spotlight";
import { Tile } from "./Tile";
import "./selection.css";

export function Selection({ game, beat }: { game: BunkerView; beat?: Beat }) {
  const { selection } = game;
  const event = beat?.event;
  const reveal = event?.kind === "revealed" ? event : undefined;
  const ballot = reveal || event?.kind === "circle" ? null : selection?.ballot;
  const spotlight = ballot ? null : (reveal ?? selection?.spotlight);
  const circle = event?.kind === "circle" ? event.circle : selection?.circle || 1;
  const title = ballot
    ? t(ballot.last ? "bs-last-ballot" : "bunker-phase-ballot")
    : t("bunker-phase-reveal", { circle });
  const hint = ballot ? (ballot.voice ? "voice" : selection?.ties ? "tie" : "ballot") : "reveal";
  return (
    <Stage backdrop="bunker/wall" class="bs bs-selection">
      <Head title={title} hint={t(`bs-hint-${hint}`)}>
        <Schedule game={game} />
      </Head>
      <div class="bs-floor">
        {!ballot && <Spotlight game={game} on={spotlight} beat={reveal && beat} />}
        <Table game={game} isDebate={Boolean(ballot)} lit={spotlight?.player} />
      </div>
      {beat && !reveal ? (
        <Notice key={beat.id} beat={beat} />
      ) : selection?.proposal ? (
        <Proposal proposal={selection.proposal} />
      ) : (
        <Counts counts={game.counts} class="bs-strip" />
      )}
      <Foot awaited={game.awaited}>
        <Exiles game={game} />
      </Foot>
    </Stage>
  );
}

/** The most players that each number of columns holds: beside the spotlight, and with the floor to themselves. */
const COLUMNS = { beside: [0, 3, 8, 15, 16], alone: [0, 0, 2, 6, 16] };

/** One size of text for all tiles, by the most cards that it leaves room for. */
const TEXT_SIZES = [
  [6, 1.375],
  [11, 1.25],
  [14, 1.125],
] as const;

function Table({ game, isDebate, lit }: { game: BunkerView; isDebate: boolean; lit?: string }) {
  const turn = useTurn();
  const players = Object.keys(game.names).filter((id) => game.inside.includes(id));
  const size = players.length;
  const columns =
    isDebate && size === 4 ? 4 : COLUMNS[isDebate ? "alone" : "beside"].findIndex((most) => size <= most);
  const cards = Math.max(1, ...players.map((id) => Object.keys(game.dossiers[id] ?? {}).length));
  const load = (size * cards) / (isDebate ? (size <= columns ? 2.5 : 1.5) : 1);
  const [, textSize = 1] = TEXT_SIZES.find(([most]) => load <= most) ?? [];
  return (
    <ul class={classes("bs-table", `bs-columns-${columns}`, size > 8 && "bs-full-house")}>
      {players.map((id) => (
        <Tile
          key={id}
          game={game}
          id={id}
          isLit={id === lit}
          textSize={textSize}
          first={isDebate ? turn : 0}
        />
      ))}
    </ul>
  );
}

function Notice({ beat }: { beat: Beat }) {
  const { event } = beat;
  const isSetback = event.kind === "passed" || (event.kind === "motion" && !event.carried);
  return (
    <div class="bs-banner">
      <Sound beat={beat} name={isSetback ? "failure" : event.kind === "circle" ? "deal" : "council"} />
      <Fit largest={1.5} class="bs-notice">
        {event.text}
      </Fit>
    </div>
  );
}

function Proposal({ proposal }: { proposal: ProposalView }) {
  const { name } = useRoom();
  return (
    <div class="bs-banner bs-proposal" role="status">
      <Token id={proposal.by} />
      <Fit largest={1.125}>
        <b>{t(`bs-proposes-${proposal.what}`, { name: name(proposal.by) })}</b>{" "}
        <span class="bs-spare">{proposal.about}</span>
      </Fit>
      <b>{t("bs-unanswered")}</b>
      <Crowd ids={proposal.unanswered} />
    </div>
  );
}

function Exiles({ game: { outside } }: { game: BunkerView }) {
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
