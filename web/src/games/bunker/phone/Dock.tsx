import { MoveButton, t, useRoom } from "../../../kit";
import { ballotOf } from "./Ballot";
import { SaveChronicle } from "./Chronicle";
import { councilOf } from "./Council";
import { useHand } from "./context";
import { type Decision, DecisionButton, isDue, isOpen } from "./Decision";
import { exileDecisions } from "./errands";
import { actOf } from "./Night";
import { PowersButton } from "./Powers";
import { Proposal } from "./Proposals";
import { revealOf } from "./Reveal";

/** What is under the thumb, on every tab. */
export function Dock() {
  const hand = useHand();
  const room = useRoom();
  const { game, me, pick } = hand;
  if (game.ending) return <SaveChronicle />;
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
  const pressing = open.find(({ type }) => pick?.decision.startsWith(type)) ?? open.find(isDue);
  const shown = pressing ? [pressing] : open;
  const hasPowers = game.selection !== null && game.phase !== "briefing" && Boolean(me?.powers.length);
  return (
    <>
      <Proposal />
      {(shown.length > 0 || hasPowers) && (
        <div class="bunker-phone-moves">
          {hasPowers && <PowersButton isSmall={shown.length > 0} />}
          {shown.map((decision) => (
            <DecisionButton key={decision.type} of={decision} />
          ))}
        </div>
      )}
    </>
  );
}
