import { useState } from "preact/hooks";
import { Button, choices, MoveButton, Sheet, t, useRoom } from "../../../kit";
import { useHand } from "./context";

export function Propose() {
  const { me } = useHand();
  const offer = useRoom().offer("propose");
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  if (!offer) return null;
  return (
    <>
      <Button icon="megaphone" onClick={() => setOpen(true)}>
        {t("bunker-phone-propose")}
      </Button>
      {isOpen && (
        <Sheet title={t("bunker-phone-propose")} onClose={close}>
          <p class="bunker-phone-hint">{t("bunker-phone-propose-hint")}</p>
          {choices(offer, "what").map((what) => (
            <div key={what} class="panel stack">
              <p>{me?.motions[what]}</p>
              <MoveButton kind="primary" offer={offer} picks={{ what }} onDone={close}>
                {t(`bunker-phone-motion-${what}`)}
              </MoveButton>
            </div>
          ))}
        </Sheet>
      )}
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
    <div class="bunker-phone-proposal">
      <p role="status">
        <b>{t(`bunker-phone-proposes-${proposal.what}`, { name: name(proposal.by) })}</b>{" "}
        {!consent && t("waiting-for", { names: names(proposal.unanswered, 2) })}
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
