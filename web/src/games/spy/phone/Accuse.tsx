import { useState } from "preact/hooks";
import { Button, choices, MoveButton, type Offer, Sheet, t } from "../../../kit";
import { Portrait } from "../parts";
import "./lists.css";

interface Props {
  offer: Offer | undefined;
  isFinal?: boolean;
}

export function Accuse({ offer, isFinal }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button kind="danger" icon={offer && "handcuffs"} disabled={!offer} onClick={() => setOpen(true)}>
        {t(offer ? "spy-accuse" : "spy-spent")}
      </Button>
      {isOpen && offer && <Accusing offer={offer} isFinal={isFinal} onClose={() => setOpen(false)} />}
    </>
  );
}

/** A tap picks the suspect, and the button under them confirms it. */
function Accusing({ offer, isFinal, onClose }: Props & { offer: Offer; onClose: () => void }) {
  const [suspect, setSuspect] = useState<string>();
  const footer = (
    <MoveButton kind="danger" offer={offer} disabled={!suspect} picks={{ suspect }} onDone={onClose}>
      {t("spy-accuse-yes")}
    </MoveButton>
  );
  return (
    <Sheet title={t("spy-accuse-whom")} onClose={onClose} footer={footer}>
      <p class="spy-hint">{t(isFinal ? "spy-accuse-final" : "spy-accuse-why")}</p>
      <div class="spy-portraits spy-accusing">
        {choices(offer, "suspect").map((id) => (
          <button key={id} type="button" aria-pressed={id === suspect} onClick={() => setSuspect(id)}>
            <Portrait id={id} />
          </button>
        ))}
      </div>
    </Sheet>
  );
}
