import type { BunkerView, CastVote, Tallied } from "../../../../generated/bunker";
import { Art, classes, Icon, Name, Stage, Token, t, useRoom, useStep } from "../../../../kit";
import { iconOf, protectionOf, VERDICT } from "../../parts";
import { Fit } from "../Fit";
import { Head } from "../Frame";
import { Bust } from "../People";
import { type Moment, Rays, Sound } from "../staging";
import "./tally.css";

const FIRST_VOTE = 0.04;
/** A power takes as long to tell as this many votes. */
const POWER_WEIGHT = 2.5;
const A_HANDFUL = 8;
const FEW_STANDS = 4;
const FEWEST_COLUMNS = 3;
const ONE_ROW = 6;

type Step =
  | { kind: "vote"; vote: CastVote }
  | { kind: "cancel"; by: string; target: string }
  | { kind: "shield"; player: string; votes: CastVote[] };

function stepsOf({ votes, cancels, shields }: Tallied): Step[] {
  return [
    ...votes.map((vote) => ({ kind: "vote", vote }) as const),
    ...cancels.map((cancel) => ({ kind: "cancel", ...cancel }) as const),
    ...shields.map((player) => ({ kind: "shield", player, votes }) as const),
  ];
}

function sharesOf(steps: readonly Step[]): number[] {
  const length = (some: readonly Step[]) =>
    some.reduce((sum, { kind }) => sum + (kind === "vote" ? 1 : POWER_WEIGHT), 0);
  return steps.map(
    (_, index) => FIRST_VOTE + ((VERDICT - FIRST_VOTE) * length(steps.slice(0, index))) / length(steps),
  );
}

function strikes(step: Step, vote: CastVote): boolean {
  if (step.kind === "cancel") return vote.void === "cancelled" && vote.voter === step.target;
  if (step.kind === "vote" || vote.void === "cancelled" || !vote.void) return false;
  return step.player === vote.target || (vote.void === "own_shield" && step.player === vote.voter);
}

const targetsOf = (votes: readonly CastVote[]) => Array.from(new Set(votes.map(({ target }) => target)));

export function Tally({ game, beat, event }: Moment<Tallied> & { game: BunkerView }) {
  const isCircleNext = game.beats.some(({ id, event }) => id > beat.id && event.kind === "circle");
  const steps = stepsOf(event);
  const shares = sharesOf(steps);
  const count = useStep(beat, [...shares, VERDICT]);
  const told = steps.slice(0, count);
  const isOver = count > steps.length;
  const votes = event.votes.slice(0, count);
  const targets = targetsOf(event.votes);
  const rows = targets.length > ONE_ROW ? 2 : 1;
  const isVoid = (vote: CastVote) => (isOver ? vote.void !== null : told.some((step) => strikes(step, vote)));
  const totalOf = (target: string) =>
    votes.reduce((sum, vote) => sum + (vote.target === target && !isVoid(vote) ? vote.weight : 0), 0);
  const most = Math.max(1, ...targets.map(totalOf));
  return (
    <Stage backdrop="bunker/wall" behind={<Rays />} class="bs bs-tally">
      {steps.map(({ kind }, index) => (
        <Sound
          key={index}
          beat={beat}
          name={kind === "vote" ? "tally_vote" : "tally_void"}
          at={shares[index]}
        />
      ))}
      <Sound beat={beat} name={event.exiled ? "failure" : "tie"} at={VERDICT} />
      <Head title={t("bs-tally")} hint={t("bs-hint-tally")} />
      <ul
        class={classes(
          "bs-scores",
          rows > 1 && "bs-two-rows",
          targets.length <= FEW_STANDS && "bs-few-stands",
        )}
        style={`--columns: ${Math.max(FEWEST_COLUMNS, Math.ceil(targets.length / rows))}`}
      >
        {targetsOf(votes).map((target) => (
          <Score
            key={target}
            target={target}
            votes={votes.filter((vote) => vote.target === target)}
            total={totalOf(target)}
            isVoid={isVoid}
            isShielded={told.some((step) => step.kind === "shield" && step.player === target)}
            leads={totalOf(target) === most}
            isFinal={isOver}
          />
        ))}
      </ul>
      <div class={classes("bs-call", isOver && "bs-banner")}>
        <Fit key={count} largest={2.5}>
          {isOver ? <Verdict event={event} isCircleNext={isCircleNext} /> : <Call step={told[count - 1]} />}
        </Fit>
      </div>
    </Stage>
  );
}

interface ScoreProps {
  target: string;
  votes: CastVote[];
  total: number;
  isVoid: (vote: CastVote) => boolean;
  isShielded: boolean;
  /** As the count stands: the lamp passes from one to another. */
  leads: boolean;
  isFinal: boolean;
}

function Score({ target, votes, total, isVoid, isShielded, leads, isFinal }: ScoreProps) {
  return (
    <li class={classes("bs-score", leads && isFinal && "bs-leader")}>
      {leads && <Art name="bunker/lamp" class="bs-lamp" />}
      <Bust id={target} />
      <Name id={target} class="bs-one-line" />
      <p>
        <b key={total} class="bs-total">
          {total}
        </b>
      </p>
      <Fit largest={1.625} class={classes("bs-crowd", votes.length > A_HANDFUL && "bs-many")}>
        {votes.map((vote) => (
          <span key={vote.voter} class={classes("bs-member", isVoid(vote) && "bs-void")}>
            <Voter id={vote.voter} />
            {vote.voter ? (
              <Name id={vote.voter} class="bs-one-line bs-spare" />
            ) : (
              <span class="name bs-one-line bs-spare">{t("bunker-voice")}</span>
            )}
            {vote.weight > 1 && <Icon name="megaphone" label={t("bs-megaphone")} />}
            {isVoid(vote) && <Icon name="cross-mark" class="bs-strike" label={t("bs-void")} />}
          </span>
        ))}
      </Fit>
      {isShielded && <Icon name={iconOf("shield")} class="bs-shield bs-slam" label={t("bs-protected")} />}
    </li>
  );
}

function Voter({ id }: { id: string | null }) {
  if (id) return <Token id={id} />;
  return (
    <span class="token bs-voice">
      <Icon name="walkie-talkie" />
    </span>
  );
}

function Call({ step }: { step?: Step }) {
  const { name } = useRoom();
  if (!step) return null;
  if (step.kind === "vote") {
    const { voter, target, weight } = step.vote;
    return (
      <>
        <Voter id={voter} />
        <span>
          {t("bs-votes-against", {
            name: voter ? name(voter) : t("bunker-voice"),
            target: name(target),
            weight,
          })}
        </span>
        <Token id={target} />
      </>
    );
  }
  const words =
    step.kind === "cancel"
      ? t("bs-cancels", { name: name(step.by), target: name(step.target) })
      : protectionOf(step.player, name(step.player), step.votes);
  return (
    <>
      <Icon name={iconOf(step.kind)} class="bs-slam" />
      <span>{words}</span>
    </>
  );
}

function Verdict({ event: { exiled }, isCircleNext }: { event: Tallied; isCircleNext: boolean }) {
  const { name } = useRoom();
  return (
    <b>
      {exiled
        ? t("bs-verdict-exile", { name: name(exiled) })
        : t(isCircleNext ? "bs-verdict-circle" : "bs-verdict-tie")}
    </b>
  );
}
