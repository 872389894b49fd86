import { choices, MoveButton, t, useRoom } from "../../../../kit";
import { useHand } from "../context";
import "./proposals.css";

const ICONS: Record<string, string> = { vote: "vote", circle: "clockwise-rotation", lot: "rolling-dices" };

/** One tap is enough, since nothing comes of it without everyone's consent. */
export function Propose() {
  const { me } = useHand();
  const offer = useRoom().offer("propose");
  return (
    <>
      {choices(offer, "what").map((what) => (
        <MoveButton key={what} class="bp-motion" icon={ICONS[what]} offer={offer} picks={{ what }}>
          {t(`bunker-phone-motion-${what}`)} <small class="bp-hint">{me?.motions[what]}</small>
        </MoveButton>
      ))}
      {offer && <p class="bp-hint">{t("bunker-phone-propose-hint")}</p>}
    </>
  );
}

/** The open proposal. It sits above the move, since it does not hold up play. */
export function Proposal() {
  const proposal = useHand().game.selection?.proposal;
  const { offer, name, names } = useRoom();
  if (!proposal) return null;
  const consent = offer("consent");
  return (
    <div class="bp-notice bp-proposal">
      <p role="status">
        <b>{t(`bunker-phone-proposes-${proposal.what}`, { name: name(proposal.by) })}</b>{" "}
        <small>{consent ? proposal.about : t("waiting-for", { names: names(proposal.unanswered, 2) })}</small>
      </p>
      {consent &&
        [false, true].map((agree) => (
          <MoveButton key={agree} offer={consent} picks={{ agree }}>
            {t(agree ? "bunker-phone-agree" : "bunker-phone-refuse")}
          </MoveButton>
        ))}
    </div>
  );
}
