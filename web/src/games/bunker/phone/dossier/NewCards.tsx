import { useState } from "preact/hooks";
import type { BunkerMe } from "../../../../generated/bunker";
import { Button, Sheet, t } from "../../../../kit";
import { Cards, HeldCard } from "./Cards";

/** Shows me each card of mine that a power has replaced. The table never sees a hidden one. */
export function NewCards({ dossier }: Pick<BunkerMe, "dossier">) {
  const [known, setKnown] = useState(dossier);
  const pairs = Object.entries(dossier).map(([trait, now]) => ({ trait, now, was: known[trait] ?? now }));
  const changed = pairs.filter(({ now, was }) => now.id !== was.id);
  if (!changed.length) return null;
  const close = () => setKnown(dossier);
  const footer = (
    <Button kind="primary" onClick={close}>
      {t("bunker-phone-new-card-seen")}
    </Button>
  );
  return (
    <Sheet title={t("bunker-phone-new-card")} onClose={close} footer={footer}>
      {changed.map(({ trait, now, was }) => (
        <Cards key={trait}>
          <HeldCard trait={trait} card={was} label={t("bunker-phone-card-was")} isSecret />
          <HeldCard trait={trait} card={now} label={t("bunker-phone-card-now")} />
        </Cards>
      ))}
    </Sheet>
  );
}
