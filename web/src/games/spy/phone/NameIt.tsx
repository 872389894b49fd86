import { useState } from "preact/hooks";
import type { SpyView } from "../../../generated/spy";
import { Button, Sheet, t, toast, useRoom } from "../../../kit";
import { Places, useCrossOuts } from "./lists";

/** Everyone has this control. Only its very last step looks at the offer, which is the spy's alone. */
export function NameIt({ game, mayName }: { game: SpyView; mayName: boolean }) {
  const [isOpen, setOpen] = useState(false);
  if (isOpen && !mayName) setOpen(false);
  return (
    <>
      <Button class="spy-name-it" disabled={!mayName} onClick={() => setOpen(true)}>
        {t("spy-name-it")}
        <small aria-hidden="true">{t("spy-name-if-spy")}</small>
      </Button>
      {isOpen && <Naming game={game} onClose={() => setOpen(false)} />}
    </>
  );
}

function Naming({ game, onClose }: { game: SpyView; onClose: () => void }) {
  const { offer, send } = useRoom();
  const { crossed } = useCrossOuts(game, "locations");
  const [location, setLocation] = useState("");
  const name = () => {
    const guess = offer("guess");
    if (guess) send(guess, { location });
    else toast(t("spy-name-not-yours"));
    onClose();
  };
  const footer = (
    <Button kind="danger" disabled={!location} onClick={name}>
      {t("spy-name-yes")}
    </Button>
  );
  return (
    <Sheet title={t("spy-name-where")} onClose={onClose} footer={footer}>
      <p class="spy-hint">{t("spy-name-hint")}</p>
      <div class="spy-naming">
        <Places game={game} crossed={crossed} pressed={[location]} onTap={setLocation} />
      </div>
    </Sheet>
  );
}
