import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Icon, MoveButton, type Offer, type Question, Sheet, t } from "../../../kit";
import { useHand } from "./context";
import "./decision.css";

export interface Option {
  id: string;
  face: ComponentChildren;
  /** Stands in for a tall face in the sheet, where two then fit abreast. */
  brief?: ComponentChildren;
  /** Shown under the options once this one is picked, so that none of them moves. */
  detail?: ComponentChildren;
  /** The words on the button that sends it. */
  verb: ComponentChildren;
  offer: Offer | undefined;
  picks: Record<string, string>;
  confirm?: Question;
}

/** A move with options: tap one, then send it from under the thumb. */
export interface Decision {
  /** The move's type. It also picks the words. */
  type: string;
  layout: "cards" | "columns" | "rows";
  options: Option[];
  /** The option sent earlier, where a move can be changed. */
  made?: string | null;
  hint?: ComponentChildren;
}

export const isOpen = ({ options }: Decision): boolean => options.some(({ offer }) => offer);

export const isDue = ({ options }: Decision): boolean => options.some(({ offer }) => offer?.due);

/** A pick belongs to one ballot, circle or night, and is forgotten with it. */
function usePick({ type, options, made }: Decision): [Option | undefined, (option?: Option) => void] {
  const { game, pick, setPick } = useHand();
  const decision = `${type} ${game.night} ${game.council?.question} ${game.selection && options[0]?.offer?.command.at}`;
  const id = pick?.decision === decision ? pick.option : made;
  return [
    options.find((option) => option.id === id),
    (option) => setPick(option && { decision, option: option.id }),
  ];
}

export function Options({ of: decision }: { of: Decision }) {
  const [picked, pick] = usePick(decision);
  return (
    <>
      {decision.hint && <p class="bunker-phone-hint">{decision.hint}</p>}
      <fieldset
        class={`bunker-phone-options bunker-phone-options-${decision.layout}`}
        aria-label={t(`bunker-phone-pick-${decision.type}`)}
      >
        <div>
          {decision.options.map((option) => (
            <button
              key={option.id}
              type="button"
              class="bunker-phone-option"
              aria-pressed={option === picked}
              onClick={() => pick(option)}
            >
              {option.face}
              {option === picked && (
                <span class="bunker-phone-tick">
                  <Icon name="check-mark" />
                </span>
              )}
            </button>
          ))}
        </div>
      </fieldset>
      {picked?.detail && <div class="panel stack bunker-phone-detail">{picked.detail}</div>}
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
    <MoveButton
      kind="primary"
      offer={fresh?.offer}
      picks={fresh?.picks}
      confirm={fresh?.confirm}
      onDone={done}
    >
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
          <Options of={inBrief(decision)} />
        </Sheet>
      )}
    </>
  );
}

function inBrief(decision: Decision): Decision {
  if (!decision.options[0]?.brief) return decision;
  return {
    ...decision,
    layout: "cards",
    options: decision.options.map((each) => ({ ...each, face: each.brief })),
  };
}
