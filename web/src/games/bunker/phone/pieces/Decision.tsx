import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Icon, MoveButton, type Offer, Sheet, t } from "../../../../kit";
import { useHand } from "../context";
import "./decision.css";

export interface Option {
  id: string;
  face: ComponentChildren;
  /** Shown under the options once this one is picked, so that none of them moves. */
  detail?: ComponentChildren;
  /** The words on the button that sends it. */
  verb: ComponentChildren;
  offer: Offer | undefined;
  picks: Record<string, string>;
}

/** A move with options: tap one, then confirm it from under the thumb. */
export interface Decision {
  /** The move's type. It also picks the words. */
  type: string;
  abreast: 1 | 2 | 3;
  options: Option[];
  /** The option sent earlier, where a move can be changed. */
  made?: string | null;
  hint?: ComponentChildren;
}

export const isOpen = ({ options }: Decision): boolean => options.some(({ offer }) => offer);

export const isDue = ({ options }: Decision): boolean => options.some(({ offer }) => offer?.due);

/** A pick belongs to one ballot, circle or night, and is forgotten with it. A lone option needs none. */
function usePick({ type, options, made }: Decision): [Option | undefined, (option?: Option) => void] {
  const { game, pick, setPick } = useHand();
  const decision = `${type} ${game.night} ${game.council?.question} ${game.selection && options[0]?.offer?.command.at}`;
  const id = pick?.decision === decision ? pick.option : made;
  return [
    options.length === 1 ? options[0] : options.find((option) => option.id === id),
    (option) => setPick(option && { decision, option: option.id }),
  ];
}

interface PickableProps {
  isPicked: boolean;
  onPick: () => void;
  children: ComponentChildren;
}

export function Pickable({ isPicked, onPick, children }: PickableProps) {
  return (
    <button type="button" class="bp-option" aria-pressed={isPicked} onClick={onPick}>
      {children}
      {isPicked && (
        <span class="bp-tick">
          <Icon name="check-mark" />
        </span>
      )}
    </button>
  );
}

export function Options({ of: decision }: { of: Decision }) {
  const [picked, pick] = usePick(decision);
  return (
    <>
      {decision.hint && <p class="bp-hint">{decision.hint}</p>}
      <fieldset aria-label={t(`bunker-phone-pick-${decision.type}`)}>
        <div class={`bp-grid bp-grid-${decision.abreast}`}>
          {decision.options.map((option) => (
            <Pickable key={option.id} isPicked={option === picked} onPick={() => pick(option)}>
              {option.face}
            </Pickable>
          ))}
        </div>
      </fieldset>
      {picked?.detail && <div class="bp-plate">{picked.detail}</div>}
    </>
  );
}

/** Sends the picked option. With none picked it brings the options up, whatever tab is open. */
export function DecisionButton({ of: decision }: { of: Decision }) {
  const [picked, pick] = usePick(decision);
  const [isAsking, setAsking] = useState(false);
  const fresh = picked?.id === decision.made ? undefined : picked;
  const title = t(`bunker-phone-pick-${decision.type}`);
  const done = () => {
    setAsking(false);
    pick();
  };
  const send = (
    <MoveButton kind="primary" offer={fresh?.offer} picks={fresh?.picks} onDone={done}>
      {fresh?.verb ?? title}
    </MoveButton>
  );
  return (
    <>
      {fresh && !isAsking ? (
        send
      ) : (
        <Button kind={isDue(decision) ? "primary" : "plain"} onClick={() => setAsking(true)}>
          {decision.made ? t(`bunker-phone-change-${decision.type}`) : title}
        </Button>
      )}
      {isAsking && (
        <Sheet title={title} onClose={() => setAsking(false)} footer={send}>
          <Options of={decision} />
        </Sheet>
      )}
    </>
  );
}
