import { MoveButton, t, useBeat, useRoom } from "../../../kit";
import { ballotOf } from "./Ballot";
import { ScoutingNews } from "./Camp";
import { SaveChronicle } from "./Chronicle";
import { councilOf } from "./Council";
import { useHand } from "./context";
import { type Decision, DecisionButton, isDue, isOpen } from "./Decision";
import { exileDecisions } from "./errands";
import { actOf } from "./Night";
import { PowersButton } from "./Powers";
import { Proposal } from "./Proposals";
import { revealOf } from "./Reveal";

/** Beats that leave no other trace on a phone. */
const REMARKED = ["power", "motion", "passed"];

/** What is under the thumb, on every tab. What comes and goes is on top, so that the move stays put. */
export function Dock() {
  const { game } = useHand();
  const { isHost } = useRoom();
  const event = useBeat(game.beats)?.event;

  // The host has the room's own buttons here.
  if (game.ending) return isHost ? null : <SaveChronicle />;
  return (
    <>
      {event && REMARKED.includes(event.kind) && <p class="bunker-phone-notice">{event.text}</p>}
      <Proposal />
      <Moves />
      <ScoutingNews />
    </>
  );
}

function Moves() {
  const hand = useHand();
  const room = useRoom();
  const { game, me } = hand;

  const ready = room.offer("ready");
  if (ready)
    return (
      <MoveButton kind="primary" offer={ready}>
        {t(`bunker-phone-ready-${game.phase}`)}
      </MoveButton>
    );

  const open = [revealOf, ballotOf, actOf, councilOf]
    .map((decisionOf) => decisionOf(hand, room))
    .concat(exileDecisions(hand, room))
    .filter((decision): decision is Decision => decision !== undefined && isOpen(decision));
  const due = open.find(isDue);
  const shown = due ? [due] : open;
  const hasPowers = game.selection !== null && game.phase !== "briefing" && Boolean(me?.powers.length);
  if (!shown.length && !hasPowers) return null;
  return (
    <div class="bunker-phone-moves">
      {hasPowers && <PowersButton isSmall={shown.length > 0} />}
      {shown.map((decision) => (
        <DecisionButton key={decision.type} of={decision} />
      ))}
    </div>
  );
}
