import type { CouncilOption } from "../../../generated/bunker";
import { type Room, t, useRoom } from "../../../kit";
import { Gauges } from "../parts";
import { Finding, People, Section } from "./bits";
import { type Sight, useHand } from "./context";
import { type Decision, isOpen, type Option, Options } from "./Decision";
import { PlayerFile } from "./Summary";

export function councilOf({ game: { council }, me }: Sight, room: Room): Decision | undefined {
  if (!council) return undefined;
  const move = ({ id, admit }: CouncilOption): Pick<Option, "offer" | "picks"> => {
    if (council.finding) return { offer: room.offer("answer"), picks: { option: id } };
    if (admit) return { offer: room.offer("pay", { give: "admit" }), picks: { exile: id } };
    return { offer: room.offers.find(({ choose }) => choose.give), picks: { give: id } };
  };
  return {
    type: "council",
    layout: "rows",
    hint: <b class="bunker-phone-question">{council.question}</b>,
    made: council.options.find(({ voters }) => voters.includes(me?.id ?? ""))?.id,
    options: council.options.map((option) => ({
      id: option.id,
      face: (
        <span class="bunker-phone-file">
          <b class="bunker-phone-answer">{option.text}</b>
          {option.about}
          <People ids={option.voters} />
        </span>
      ),
      verb: t("bunker-phone-send-council"),
      ...move(option),
    })),
  };
}

export function Council() {
  const hand = useHand();
  const { council, gauges } = hand.game;
  const decision = councilOf(hand, useRoom());
  if (!council || !decision) return null;
  return (
    <>
      <Gauges levels={gauges} class="bunker-phone-gauges" />
      {council.finding && <h2 class="caption">{`${t("bunker-finding")}: ${council.finding.title}`}</h2>}
      {isOpen(decision) ? (
        <Options of={decision} />
      ) : (
        <>
          {decision.hint}
          {decision.options.map(({ face }) => face)}
        </>
      )}

      <p class="bunker-phone-notice">
        {council.warning}{" "}
        {council.questions_left > 0 && t("bunker-phone-questions-left", { count: council.questions_left })}
      </p>
      {council.finding ? (
        <Finding finding={council.finding} />
      ) : (
        <Section title={t("bunker-phone-helpers")}>
          {council.helpers.map((id) => (
            <PlayerFile key={id} player={id} />
          ))}
        </Section>
      )}
    </>
  );
}
