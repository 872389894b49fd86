import { useLayoutEffect } from "preact/hooks";
import { MoveButton, t, useBeat, useRoom } from "../../../kit";
import { useHand } from "./context";
import { type Decision, DecisionButton, isDue, isOneTap, isOpen } from "./pieces";
import { ballotOf } from "./selection/Ballot";
import { PowersButton } from "./selection/Powers";
import { Proposal } from "./selection/Proposals";
import { revealOf } from "./selection/Reveal";
import { ScoutingNews } from "./survival/Camp";
import { councilOf, useSeconding } from "./survival/Council";
import { exileDecisions } from "./survival/errands";
import { actOf } from "./survival/Night";
import "./dock.css";

/** Beats that leave no other trace on a phone. */
const REMARKED = ["power", "motion", "passed"];

/** What is under the thumb, on every tab. What comes and goes is on top, so that the move stays put. */
export function Dock() {
  const { game } = useHand();
  const event = useBeat(game.beats)?.event;
  useSeconding();

  return (
    <>
      {event && REMARKED.includes(event.kind) && <p class="bp-notice">{event.text}</p>}
      <ScoutingNews />
      <Proposal />
      <Moves />
    </>
  );
}

function Moves() {
  const hand = useHand();
  const room = useRoom();
  const { game, me, laidOut, asked, ask } = hand;
  const open = [revealOf, ballotOf, actOf, councilOf]
    .map((decisionOf) => decisionOf(hand, room))
    .concat(exileDecisions(hand, room))
    .filter((decision): decision is Decision => decision !== undefined && isOpen(decision));
  const due = open.find(isDue);
  // Other moves can wait for the one that is due, but scouting lapses with the tally.
  const shown = open
    .filter((each) => !due || each === due || each.type === "scout")
    .filter((each) => !(each.type === laidOut && isOneTap(each)));
  const isMoot = asked !== undefined && !shown.some(({ type }) => type === asked);
  useLayoutEffect(() => {
    if (isMoot) ask(undefined);
  }, [isMoot]);

  const ready = room.offer("ready");
  if (ready)
    return (
      <MoveButton kind="primary" offer={ready}>
        {t(`bunker-phone-ready-${game.phase}`)}
      </MoveButton>
    );

  const hasPowers = game.selection !== null && game.phase !== "briefing" && Boolean(me?.powers.length);
  if (!shown.length && !hasPowers) return null;
  return (
    <div class="bp-moves">
      {hasPowers && <PowersButton isSmall={shown.length > 0} />}
      {shown.map((decision) => (
        <DecisionButton key={decision.type} of={decision} />
      ))}
    </div>
  );
}
