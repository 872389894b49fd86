import type {
  BunkerView,
  CouncilDecided,
  CouncilOption,
  CouncilView,
  Swing,
} from "../../../../generated/bunker";
import { Art, classes, Icon, Later, t, useStep } from "../../../../kit";
import { DUTIES, iconOf, nameOf, OUTCOME, shortfallOf, signed } from "../../parts";
import { Fit } from "../Fit";
import { Crowd, Person } from "../People";
import { type Moment, Narration, Sentences, Sound, Stamp } from "../staging";
import "./council.css";

/** The last vote has landed, and the gavel falls. */
const GAVEL = 0.15;
const FEW_HELPERS = 2;

interface Props {
  game: BunkerView;
  council: CouncilView;
  decision?: Moment<CouncilDecided>;
}

/** The vote and then its decision, on the same cards. */
export function Council({ game, council, decision }: Props) {
  const { finding, options } = council;
  const step = useStep(decision?.beat, [GAVEL, OUTCOME]);
  const ruling = step > 0 ? decision : undefined;
  const admissions = options.filter(({ admit }) => admit);
  const answers = [admissions, ...options.filter(({ admit }) => !admit).map((option) => [option])];
  return (
    <section class="bs-council">
      <Art name="bunker/rooms/council" class="cover" />
      {decision && <Cues {...decision} />}
      <div class="bs-agenda">
        {finding ? (
          <span class="bs-seal">
            <Icon name={finding.icon} />
          </span>
        ) : (
          <Doorstep game={game} council={council} paid={step > 1 ? decision?.event : undefined} />
        )}
        <Fit largest={1.25}>
          <p class="caption">{finding ? finding.title : t("bunker-topic-help")}</p>
          {ruling ? (
            <div class="bs-ruling" role="status">
              <Sentences beat={ruling.beat} text={ruling.event.outcome} from={GAVEL} until={OUTCOME} />
            </div>
          ) : (
            <h2>{finding ? council.question : t("bs-how-to-pay", { options: options.length })}</h2>
          )}
          {finding && !ruling && <p class="bs-spare muted">{finding.story}</p>}
        </Fit>
      </div>
      <ul class={classes("bs-answers", finding && "bs-wordy")}>
        {answers.map((pooled) => (
          <Answer key={pooled[0]?.id} pooled={pooled} isPayment={!finding} ruling={ruling?.event} />
        ))}
      </ul>
      {decision ? (
        <Later beat={decision.beat} at={GAVEL} entrance="bs-slam" class="bs-small-print">
          {decision.event.chosen === null && <Stamp tone="bad">{t("bs-no-agreement")}</Stamp>}
        </Later>
      ) : (
        <p class="bs-small-print">
          {[
            admissions[0]?.about,
            ...council.ruled_out,
            options.map(shortfallOf).find(Boolean),
            council.warning,
          ]
            .filter(Boolean)
            .join(" ")}
        </p>
      )}
    </section>
  );
}

function Cues({ beat, event }: Moment<CouncilDecided>) {
  return (
    <>
      <Sound beat={beat} name={event.chosen === null ? "tie" : "council"} at={GAVEL} />
      <Narration beat={beat} text={event.outcome} at={GAVEL} />
      {event.agreed && <Sound beat={beat} name={event.admitted ? "admit" : "notch_up"} at={OUTCOME} />}
    </>
  );
}

/** The helpers wait under the catastrophe's sky, until the door opens, a crate is put out, or the light goes off. */
function Doorstep({ game, council: { helpers, options }, paid }: Props & { paid?: CouncilDecided }) {
  return (
    <div
      class={classes("bs-doorstep", paid && !paid.agreed && "bs-refused", paid?.admitted && "bs-admitted")}
    >
      <Art name={`bunker/catastrophes/${game.catastrophe.id}`} class="cover" />
      <div class={classes("bs-group", helpers.length > FEW_HELPERS && "bs-many")}>
        {helpers.map((id) => {
          const votes = options.find((option) => option.id === id)?.voters.length ?? 0;
          return (
            id !== paid?.admitted && (
              <Person key={id} id={id}>
                {votes > 0 && (
                  <b key={votes} class="bs-backing bs-slam">
                    {votes}
                  </b>
                )}
              </Person>
            )
          );
        })}
      </div>
      {paid?.chosen === "supplies" && <Icon name={iconOf("supplies")} class="bs-gift" />}
      <div class="bs-threshold">
        {paid?.admitted && <Person id={paid.admitted} />}
        <Art name="bunker/door" />
      </div>
    </div>
  );
}

interface AnswerProps {
  /** Votes to admit are pooled, so one card may stand for several options. */
  pooled: CouncilOption[];
  isPayment: boolean;
  ruling?: CouncilDecided;
}

function Answer({ pooled, isPayment, ruling }: AnswerProps) {
  const [first] = pooled;
  if (!first) return null;
  const { id, admit, text, bargain, gain_by } = first;
  const voters = ([] as string[]).concat(...pooled.map((option) => option.voters));
  const isChosen = pooled.some((option) => option.id === ruling?.chosen);
  return (
    <li class={classes("bs-answer", ruling && (isChosen ? "bs-chosen" : "bs-rejected"))}>
      <Fit largest={1.625} class="bs-motion">
        <h3>{admit ? t("bs-admit") : text}</h3>
      </Fit>
      <Fit largest={1.25} class="bs-terms">
        <p class="bs-signs">
          {bargain ? (
            <>
              {bargain.price ? <Sign term={bargain.price.term} by={-1} /> : <Wound />}
              <Reward {...bargain.reward} by={gain_by} />
            </>
          ) : (
            <Icon name={admit ? "entry-door" : "talk"} />
          )}
        </p>
        {isPayment && <p class="bs-spare">{t(`bs-pay-${admit ? "admit" : id}`)}</p>}
      </Fit>
      <Crowd ids={voters} few={4} largest={1.375} />
      <b key={voters.length} class="bs-total">
        {voters.length}
      </b>
      {isChosen && (
        <span class="bs-carried bs-slam">
          <Icon name="gavel" label={t("bs-carried")} />
        </span>
      )}
    </li>
  );
}

/** A duty gains odds, which must not read as one more gauge. */
function Reward({ term, before, after, by }: Swing & { by: number }) {
  const isDuty = DUTIES.some((duty) => duty === term);
  return <Sign term={term} by={isDuty || after === before ? after - before : by} isOdds={isDuty} />;
}

function Sign({ term, by, isOdds }: { term: string; by: number; isOdds?: boolean }) {
  return (
    <span class={classes("bs-sign", by > 0 && "bunker-plus", by < 0 && "bunker-minus")}>
      <b>
        <Icon name={iconOf(term)} /> {by ? `${signed(by)}${isOdds ? "%" : ""}` : t("bs-full")}
      </b>
      {isOdds ? t("bs-duty-odds", { duty: nameOf(term) }) : nameOf(term)}
    </span>
  );
}

/** The price when every gauge is empty. */
function Wound() {
  return (
    <span class="bs-sign bunker-minus">
      <b>
        <Icon name={iconOf("wound")} />
      </b>
      {t("bs-wound")}
    </span>
  );
}
