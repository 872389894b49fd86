import { t } from "../base/words";
import { Sheet } from "../ui/Sheet";
import { useRoom } from "./context";
import { MoveButton } from "./MoveButton";
import "./claim.css";

/** The number that both phones show, so that the right one is let in. */
export function Mark({ digits }: { digits: string }) {
  return (
    <p class="mark display">
      {Array.from(digits, (digit, index) => (
        <span key={index}>{digit}</span>
      ))}
    </p>
  );
}

/** Someone asks for a seat from another phone, and this one may answer. */
export function ClaimSheet() {
  const { room, name, offer, send } = useRoom();
  const claim = room.claims.find(({ mark }) => offer("deny", { mark }));
  const deny = claim && offer("deny", { mark: claim.mark });
  if (!claim || !deny) return null;
  const approve = offer("approve", { mark: claim.mark });
  const footer = (
    <>
      <MoveButton offer={deny}>{t("claim-deny")}</MoveButton>
      {approve && (
        <MoveButton kind="primary" offer={approve}>
          {t("claim-approve")}
        </MoveButton>
      )}
    </>
  );
  return (
    <Sheet key={claim.mark} title={t("claim-title")} footer={footer} onClose={() => send(deny)}>
      <p>{t(approve ? "claim-asks" : "claim-yours", { name: name(claim.player) })}</p>
      <Mark digits={claim.mark} />
    </Sheet>
  );
}
