import { t } from "../base/words";
import { call, type Refusal } from "../net/api";
import { codeIn, dropPass, type Pass } from "../net/passes";
import { go } from "../net/place";
import { Mark } from "../room/Claim";
import { Button } from "../ui/Button";
import { Doorstep } from "./Doorstep";

/** Before the first view: the network is slow, or someone has yet to approve a claim to a seat. */
export function Waiting({ pass, trouble }: { pass: Pass; trouble: Refusal | null }) {
  if (!trouble) return null;
  const giveUp = () => {
    void call(`rooms/${codeIn(pass.address)}/claims`, { method: "DELETE", token: pass.token });
    dropPass(pass.address);
    go({ address: pass.address });
  };
  return (
    <Doorstep>
      {trouble.code === "claim_pending" ? (
        <section class="door-card stack">
          <h2>{t("claim-waiting")}</h2>
          <p role="status">{trouble.message}</p>
          <Mark digits={pass.mark ?? ""} />
          <Button onClick={giveUp}>{t("cancel")}</Button>
        </section>
      ) : (
        <p class="door-card" role="status">
          {trouble.message}
        </p>
      )}
    </Doorstep>
  );
}
