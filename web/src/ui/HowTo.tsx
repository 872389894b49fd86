import { useState } from "preact/hooks";
import { t } from "../base/words";
import { Button } from "./Button";
import { Art } from "./Icon";
import { Sheet } from "./Sheet";
import "./howto.css";

const CARDS = [1, 2, 3];

function Card({ game, number }: { game: string; number: number }) {
  return (
    <div class="howto-card paper">
      <Art name={`${game}/howto-${number}`} />
      <span class="howto-number display">{number}</span>
      <h3>{t(`${game}-howto-${number}-title`)}</h3>
      <p>{t(`${game}-howto-${number}`)}</p>
    </div>
  );
}

/** The three cards side by side, for the screen. */
export function HowTo({ game }: { game: string }) {
  return (
    <div class="howto row">
      {CARDS.map((number) => (
        <Card key={number} game={game} number={number} />
      ))}
    </div>
  );
}

/** The three cards one by one, for a phone. */
export function HowToSheet({ game, onClose }: { game: string; onClose: () => void }) {
  const [number, setNumber] = useState(1);
  const isLast = number === CARDS.length;
  const footer = (
    <>
      <Button onClick={isLast ? () => setNumber(1) : onClose}>
        {t(isLast ? "howto-again" : "howto-skip")}
      </Button>
      <Button kind="primary" onClick={isLast ? onClose : () => setNumber(number + 1)}>
        {t(isLast ? "howto-done" : "howto-next")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("howto")} onClose={onClose} footer={footer}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls the card by it */}
      <div aria-live="polite" tabIndex={0}>
        <Card key={number} game={game} number={number} />
      </div>
    </Sheet>
  );
}
