import { useState } from "preact/hooks";
import type { PowerFace } from "../../../../generated/bunker";
import { Button, classes, Sheet, t, useRoom } from "../../../../kit";
import { iconOf } from "../../parts";
import { useHand } from "../context";
import { Cards } from "../dossier/Cards";
import { Badge, Tags } from "../pieces";
import { PowerCard } from "./PowerCard";
import { PowerSheet } from "./PowerSheet";

/** A shield or a cancel that waits for the tally. */
export function Armed() {
  const ballot = useHand().me?.ballot;
  const { name } = useRoom();
  return (
    <Tags>
      {ballot?.shield && <Badge icon={iconOf("shield")}>{t("bunker-phone-armed-shield")}</Badge>}
      {ballot?.cancel && (
        <Badge icon={iconOf("cancel")}>{t("bunker-phone-armed-cancel", { name: name(ballot.cancel) })}</Badge>
      )}
    </Tags>
  );
}

/** With one power left there is nothing to choose, and it opens at once. */
export function PowersButton({ isSmall }: { isSmall: boolean }) {
  const powers = useHand().me?.powers ?? [];
  const [opened, setOpened] = useState<PowerFace | "hand">();
  const close = () => setOpened(undefined);
  const last = powers.length === 1 && powers[0];
  return (
    <>
      <Button
        icon="round-star"
        class={classes(isSmall && "bp-small-move")}
        onClick={() => setOpened(last || "hand")}
      >
        {t(isSmall ? "bunker-phone-powers-short" : "bunker-phone-powers-count", { count: powers.length })}
      </Button>
      {opened === "hand" ? (
        <Sheet title={t("bunker-phone-powers")} onClose={close}>
          <PowerCards onPick={setOpened} />
        </Sheet>
      ) : (
        opened && <PowerSheet power={opened} onClose={close} />
      )}
    </>
  );
}

export function Powers() {
  const [using, setUsing] = useState<PowerFace>();
  return (
    <>
      <PowerCards onPick={setUsing} />
      {using && <PowerSheet power={using} onClose={() => setUsing(undefined)} />}
    </>
  );
}

function PowerCards({ onPick }: { onPick: (power: PowerFace) => void }) {
  const { me } = useHand();
  const { offer } = useRoom();
  return (
    <Cards>
      {me?.powers.map((power) =>
        offer("power", { power: power.id }) ? (
          <button key={power.id} type="button" class="bp-option" onClick={() => onPick(power)}>
            <PowerCard power={power}>
              <b class="bp-power-go display">{t("bunker-phone-power-pick")}</b>
            </PowerCard>
          </button>
        ) : (
          <PowerCard key={power.id} power={power}>
            <small>{me.why_not[power.id]}</small>
          </PowerCard>
        ),
      )}
    </Cards>
  );
}
