import { useState } from "preact/hooks";
import type { PowerFace } from "../../../../generated/bunker";
import { Button, choices, MoveButton, Player, PlayerPicker, Sheet, t, useRoom } from "../../../../kit";
import { useHand } from "../context";
import { Cards, OwnCard, SuitButton } from "../dossier/Cards";
import { Pickable } from "../pieces";
import { PowerCard } from "./PowerCard";

/** The pick, if it is still to be had. Where there is only one to pick, that one. */
const among = (open: string[], pick = "") => open.find((each) => each === pick || open.length === 1);

/** Asks whom and what, and is itself the confirmation. A power has one offer, or one for each target. */
export function PowerSheet({ power, onClose }: { power: PowerFace; onClose: () => void }) {
  const { me, openDossier } = useHand();
  const offers = useRoom().offers.filter(({ command }) => command.power === power.id);
  const [pickedTarget, setTarget] = useState<string>();
  const [pickedTrait, setTrait] = useState<string>();
  const targets = offers.reduce<string[]>(
    (all, each) => all.concat(each.command.target ?? choices(each, "target")),
    [],
  );
  const target = among(targets, pickedTarget);
  const offer = offers.find(({ command }) => !command.target || command.target === target);
  const traits = choices(offer, "trait");
  const trait = among(traits, pickedTrait);
  const isAimed = Boolean((target || !targets.length) && (trait || !traits.length));
  const done = () => {
    onClose();
    if (power.id === "peek" && target) openDossier(target);
  };
  const footer = (
    <MoveButton kind="primary" offer={offer} picks={{ target, trait }} disabled={!isAimed} onDone={done}>
      {t("bunker-phone-power-yes")}
    </MoveButton>
  );
  const question = traits.length ? (target ? "which" : "what") : targets.length ? "whom" : "once";
  return (
    <Sheet
      key={question}
      title={t(offers.length ? "bunker-phone-power-ask" : "bunker-phone-powers")}
      onClose={onClose}
      footer={offers.length > 0 && footer}
    >
      <PowerCard power={power} />
      {question === "which" && target && (
        <Button aria-pressed onClick={() => setTarget(undefined)}>
          <Player id={target} />
        </Button>
      )}
      <p class="bp-hint">{offers.length ? t(`bunker-phone-power-${question}`) : me?.why_not[power.id]}</p>
      {question === "whom" && <PlayerPicker ids={targets} picked={target} onPick={setTarget} />}
      {traits.length > 0 && (
        <TraitPicker traits={traits} areMine={!target} picked={trait} onPick={setTrait} />
      )}
    </Sheet>
  );
}

interface PickerProps {
  traits: string[];
  areMine: boolean;
  picked?: string;
  onPick: (trait: string) => void;
}

/** My own cards face up; another's by their suits alone. */
function TraitPicker({ traits, areMine, picked, onPick }: PickerProps) {
  const { me } = useHand();
  return (
    <Cards>
      {traits.map((trait) => {
        const card = areMine && me?.dossier[trait];
        const pick = { isPicked: trait === picked, onPick: () => onPick(trait) };
        return card ? (
          <Pickable key={trait} {...pick}>
            <OwnCard trait={trait} card={card} />
          </Pickable>
        ) : (
          <SuitButton key={trait} trait={trait} {...pick} />
        );
      })}
    </Cards>
  );
}
