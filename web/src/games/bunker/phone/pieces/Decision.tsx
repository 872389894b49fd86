import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button, Icon, MoveButton, type Offer, Sheet, t, useRoom } from "../../../../kit";
import { useHand } from "../context";
import "./decision.css";

export interface Option {
  id: string;
  face: ComponentChildren;
  /** Shown under the options once this one is picked, so that none of them moves. */
  detail?: ComponentChildren;
  /** The words on the button that confirms it, if its decision is final. */
  verb?: ComponentChildren;
  offer: Offer | undefined;
  picks: Record<string, string>;
}

/** A move with options. A tap on one makes it. */
export interface Decision {
  /** The move's type. It also picks the words. */
  type: string;
  abreast: 1 | 2 | 3;
  options: Option[];
  /** It matters and cannot be taken back, so a tap only picks, and the button under the thumb confirms. */
  isFinal: boolean;
  /** The option sent earlier, where a move can be changed. */
  made?: string | null;
  hint?: ComponentChildren;
}

export const isOpen = ({ options }: Decision): boolean => options.some(({ offer }) => offer);

export const isDue = ({ options }: Decision): boolean => options.some(({ offer }) => offer?.due);

export const isOneTap = ({ isFinal, options }: Decision): boolean => !isFinal && options.length > 1;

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

interface OptionsProps {
  of: Decision;
  onSent?: () => void;
}

function OptionList({ of: decision, onSent }: OptionsProps) {
  const [picked, pick] = usePick(decision);
  const { send } = useRoom();
  const choose = async (option: Option) => {
    pick(option);
    const isAlone = decision.options.length === 1; // picked from the start, so a tap can only mean "go"
    if (!(isOneTap(decision) || isAlone) || !option.offer) return;
    const isSent = option.id === decision.made || (await send(option.offer, option.picks));
    pick();
    if (isSent) onSent?.();
  };
  return (
    <>
      {decision.hint && <p class="bp-hint">{decision.hint}</p>}
      <fieldset aria-label={t(`bunker-phone-pick-${decision.type}`)}>
        <div class={`bp-grid bp-grid-${decision.abreast}`}>
          {decision.options.map((option) => (
            <Pickable key={option.id} isPicked={option === picked} onPick={() => choose(option)}>
              {option.face}
            </Pickable>
          ))}
        </div>
      </fieldset>
      {picked?.detail && <div class="bp-plate">{picked.detail}</div>}
    </>
  );
}

/** The options on the page itself. While they are there, no button offers to bring them up. */
export function Options({ of: decision }: { of: Decision }) {
  const { layOut } = useHand();
  useLayoutEffect(() => {
    layOut(decision.type);
    return () => layOut(undefined);
  }, [decision.type]);
  return <OptionList of={decision} />;
}

/** Confirms the picked option. Where the options are out of sight, it brings them up first. */
export function DecisionButton({ of: decision }: { of: Decision }) {
  const { type, made } = decision;
  const { laidOut, asked, ask } = useHand();
  const isLaidOut = laidOut === type;
  const [picked, pick] = usePick(decision);
  const isAsking = asked === type;
  const fresh = isOneTap(decision) || picked?.id === made ? undefined : picked;
  const title = t(`bunker-phone-pick-${type}`);
  const done = () => {
    ask(undefined);
    pick();
  };
  // It waits in its place, or the second tap of a double tap would land on it.
  const confirm = !isOneTap(decision) && (
    <MoveButton kind="primary" offer={fresh?.offer} picks={fresh?.picks} onDone={done}>
      {fresh?.verb ?? t(`bunker-phone-tap-${type}`)}
    </MoveButton>
  );
  return (
    <>
      {(fresh || isLaidOut) && !isAsking ? (
        confirm
      ) : (
        <Button kind={isDue(decision) ? "primary" : "plain"} onClick={() => ask(type)}>
          {made ? t(`bunker-phone-change-${type}`) : title}
        </Button>
      )}
      {isAsking && (
        <Sheet title={title} onClose={() => ask(undefined)} footer={confirm}>
          <OptionList of={decision} onSent={done} />
        </Sheet>
      )}
    </>
  );
}
