import { useEffect } from "preact/hooks";
import type { CouncilDecided, CouncilOption, Swing } from "../../../../generated/bunker";
import { Icon, type Room, Token, t, useRoom } from "../../../../kit";
import { iconOf, nameOf, shortfallOf } from "../../parts";
import { type Sight, useHand } from "../context";
import { File, Fitness, Marks } from "../dossier/File";
import {
  Backers,
  Banner,
  type Decision,
  Gauge,
  Instruments,
  isOpen,
  type Option,
  Options,
  People,
  Poster,
  Section,
} from "../pieces";
import { Changes } from "./Outcome";
import "./council.css";

export function councilOf(
  { game: { council, awaited, inside }, me }: Sight,
  room: Room,
): Decision | undefined {
  if (!council) return undefined;
  const move = ({ id, admit }: CouncilOption): Pick<Option, "offer" | "picks"> => {
    if (council.finding) return { offer: room.offer("answer"), picks: { option: id } };
    if (admit) return { offer: room.offer("pay", { give: "admit" }), picks: { exile: id } };
    return { offer: room.offers.find(({ choose }) => choose.give), picks: { give: id } };
  };
  return {
    type: "council",
    abreast: 1,
    isFinal: awaited.every((id) => id === me?.id),
    made: council.options.find(({ voters }) => voters.includes(me?.id ?? ""))?.id,
    hint: <Question />,
    options: council.options.map((option) => ({
      id: option.id,
      face: <Answer option={option} isMine={inside.includes(me?.id ?? "")} />,
      verb: t(council.options.length > 1 ? "bunker-phone-send-council" : "bunker-phone-thank-for-all"),
      ...move(option),
    })),
  };
}

/** A lone answer decides nothing. Once anybody has given it, this phone gives it too, and spares a tap. */
export function useSeconding(): void {
  const hand = useHand();
  const room = useRoom();
  const options = hand.game.council?.options ?? [];
  const isSettled = options.length === 1 && options.some(({ voters }) => voters.length > 0);
  const due = isSettled ? councilOf(hand, room)?.options.find(({ offer }) => offer?.due) : undefined;
  useEffect(() => {
    if (due?.offer) void room.send(due.offer, due.picks);
  }, [due?.offer?.command.at]);
}

function Question() {
  const { council } = useHand().game;
  const { names } = useRoom();
  if (!council) return null;
  const admission = council.options.find(({ admit }) => admit);
  return (
    <>
      <Banner
        art="hatch"
        subject={council.finding?.icon}
        title={council.finding?.title ?? t("bunker-topic-help")}
      >
        <span class="bp-question">
          {council.finding
            ? council.question
            : t("bunker-phone-who-helped", { names: names(council.helpers, 2) })}
        </span>
      </Banner>
      {admission && <span class="bp-admission">{admission.about}</span>}
    </>
  );
}

/** An answer to a finding is no more than its price and its gain. An admission is what the helper is fit for. */
function Answer({ option, isMine }: { option: CouncilOption; isMine: boolean }) {
  const { council } = useHand().game;
  const { id, admit, text, about, voters, bargain } = option;
  const price = bargain?.price;
  const isEven = price && price.term === bargain?.reward.term;
  const shortfall = [shortfallOf(option), isEven && t("bunker-cost-evens-out")].filter(Boolean).join(" ");
  return (
    <span class={isMine ? "bp-paper bp-slip" : "bp-plate bp-answer-seen"}>
      <span class="bp-between">
        <b class="bp-answer">
          {admit && <Token id={id} />} {text}
        </b>
        <Backers ids={voters} />
      </span>
      {admit ? (
        <>
          <Fitness player={id} />
          <Marks player={id} />
        </>
      ) : (
        !council?.finding && about
      )}
      {bargain && !isEven && (
        <span class="bp-grid bp-grid-2">
          <span class="bp-term bp-term-cost">
            {t("bunker-phone-cost")}
            {price ? (
              <Reading {...price} />
            ) : (
              <Figure name={t("bunker-phone-wound")} icon={iconOf("wound")}>
                {t("bunker-phone-to-someone")}
              </Figure>
            )}
          </span>
          <span class="bp-term bp-term-gain">
            {t(
              bargain.reward.after > bargain.reward.before ? "bunker-phone-gain" : "bunker-phone-gain-wasted",
            )}
            <Reading {...bargain.reward} />
          </span>
        </span>
      )}
      {shortfall && <span class="bp-hint">{shortfall}</span>}
    </span>
  );
}

function Reading({ term, before, after }: Swing) {
  if (term in useHand().game.gauges) return <Gauge gauge={term} level={before} after={after} />;
  return (
    <Figure name={nameOf(term)} icon={iconOf(term)}>
      {t("bunker-phone-duty-lifted", { before, after })}
    </Figure>
  );
}

/** It stands beside a gauge, and looks like one. */
function Figure({ name, icon, children }: { name: string; icon: string; children: string }) {
  return (
    <span class="bp-gauge">
      {name}
      <span>
        <Icon name={icon} /> {children}
      </span>
    </span>
  );
}

export function Council() {
  const hand = useHand();
  const { council, inside } = hand.game;
  const decision = councilOf(hand, useRoom());
  if (!council || !decision) return null;
  const voteOf = (id: string) =>
    council.options.find(({ voters }) => voters.includes(id))?.text ?? t("bunker-phone-thinking");
  return (
    <>
      {isOpen(decision) ? (
        <Options of={decision} />
      ) : (
        <>
          <p class="bp-hint">{decision.hint}</p>
          {decision.options.map(({ face }) => face)}
        </>
      )}
      {council.ruled_out.map((why) => (
        <p key={why} class="bp-notice">
          {why}
        </p>
      ))}
      <p class="bp-hint">
        {council.warning}{" "}
        {council.questions_left > 0 && t("bunker-phone-questions-left", { count: council.questions_left })}
      </p>
      <Instruments />
      <Section title={t("bunker-phone-moves")}>
        <People ids={inside} note={voteOf} />
      </Section>
      {council.finding ? (
        <Section title={t("bunker-finding")}>
          <p class="bp-plate">{council.finding.story}</p>
        </Section>
      ) : (
        <Section title={t("bunker-phone-helpers")}>
          {council.helpers.map((id) => (
            <File key={id} player={id} />
          ))}
        </Section>
      )}
    </>
  );
}

/** A decision's `changes` are of the gauges alone. */
function DutyLifted({ council, chosen, gauges }: CouncilDecided) {
  const reward = council.options.find(({ id }) => id === chosen)?.bargain?.reward;
  if (!reward || reward.term in gauges) return null;
  return <p>{`${nameOf(reward.term)}: ${t("bunker-phone-duty-lifted", { ...reward })}`}</p>;
}

export function Resolution({ event, isTold }: { event: CouncilDecided; isTold: boolean }) {
  const { council, agreed, text } = event;
  const figure = <Icon name="gavel" />;
  if (!isTold)
    return (
      <Poster tone="steel" figure={figure} title={t("bunker-phone-summing-up")}>
        <p>{council.question}</p>
      </Poster>
    );
  return (
    <>
      <Poster
        tone={agreed ? "amber" : "steel"}
        kicker={event.chosen === null && t("bunker-phone-tie")}
        figure={figure}
        title={t(agreed ? "bunker-phone-agreed" : "bunker-phone-not-agreed")}
      >
        <p>{text}</p>
        <DutyLifted {...event} />
        <Changes changes={event.changes} gauges={event.gauges} />
      </Poster>
      {council.options
        .filter(({ voters }) => voters.length > 0)
        .map(({ id, text, voters }) => (
          <div key={id} class="bp-plate">
            <b>{t("bunker-phone-backed", { answer: text })}</b>
            <People ids={voters} />
          </div>
        ))}
    </>
  );
}
