import { useState } from "preact/hooks";
import type { PowerFace } from "../../../../generated/bunker";
import { Button, choices, MoveButton, PlayerPicker, Sheet, t, useRoom } from "../../../../kit";
import { iconOf, nameOf, traitIn } from "../../parts";
import { useHand } from "../context";
import { Cards, OwnCard } from "../dossier/Cards";
import { Pickable } from "../pieces";
import { PowerCard } from "./PowerCard";

/** The pick, if it is still to be had. Where there is only one to pick, that one. */
const among = (open: string[], pick = "") => open.find((each) => each === pick || open.length === 1);

export function whyNot({ id }: PowerFace, phase: string): string {
  const needsBallot = id === "shield" || id === "cancel";
  return t(`bunker-phone-power-not-${phase === "briefing" ? "early" : needsBallot ? "ballot" : "now"}`);
}

/** Asks whom and what, and is itself the confirmation. A power has one offer, or one for each target. */
export function PowerSheet({ power, onClose }: { power: PowerFace; onClose: () => void }) {
  const { game, me, openDossier } = useHand();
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
  const question = targets.length ? "whom" : traits.length ? "what" : "once";
  return (
    <Sheet
      title={t(offers.length ? "bunker-phone-power-ask" : "bunker-phone-powers")}
      onClose={onClose}
      footer={offers.length > 0 && footer}
    >
      <PowerCard power={power} />
      <p class="bp-hint">{offers.length ? t(`bunker-phone-power-${question}`) : whyNot(power, game.phase)}</p>
      {targets.length > 0 && <PlayerPicker ids={targets} picked={target} onPick={setTarget} />}
      {targets.length > 0 && traits.length > 0 && <p class="bp-hint">{t("bunker-phone-power-which")}</p>}
      <Cards>
        {traits.map((each) => {
          const [kind, mine] = [traitIn(game, each), !targets.length && me?.dossier[each]];
          return mine ? (
            <Pickable key={each} isPicked={each === trait} onPick={() => setTrait(each)}>
              <OwnCard trait={each} card={mine} />
            </Pickable>
          ) : (
            <Button
              key={each}
              class={`bp-suit-button bunker-suit-${each}`}
              icon={iconOf(kind)}
              aria-pressed={each === trait}
              onClick={() => setTrait(each)}
            >
              {nameOf(kind)}
            </Button>
          );
        })}
      </Cards>
    </Sheet>
  );
}
