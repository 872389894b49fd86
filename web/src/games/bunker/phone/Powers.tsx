import { useState } from "preact/hooks";
import type { PowerFace } from "../../../generated/bunker";
import { Button, choices, classes, Icon, MoveButton, PlayerPicker, Sheet, t, useRoom } from "../../../kit";
import { iconOf, nameOf, traitIn, Worth } from "../parts";
import { Badge } from "./bits";
import { useHand } from "./context";
import "./cards.css";

export function PowerCard({ power }: { power: PowerFace }) {
  return (
    <span class={classes("bunker-phone-power", power.scarlet && "bunker-phone-power-scarlet")}>
      <Icon name={iconOf(power.id)} />
      <span>
        {power.scarlet && <small>{t("bunker-scarlet")}</small>}
        <b class="display">{power.name}</b>
        {power.about}
      </span>
    </span>
  );
}

/** A shield or a cancel that waits for the tally. */
export function Armed() {
  const ballot = useHand().me?.ballot;
  const { name } = useRoom();
  if (!ballot?.shield && !ballot?.cancel) return null;
  return (
    <p>
      {ballot.shield && <Badge icon={iconOf("shield")}>{t("bunker-phone-armed-shield")}</Badge>}
      {ballot.cancel && (
        <Badge icon={iconOf("cancel")}>{t("bunker-phone-armed-cancel", { name: name(ballot.cancel) })}</Badge>
      )}
    </p>
  );
}

export function PowersButton({ isSmall }: { isSmall: boolean }) {
  const count = useHand().me?.powers.length ?? 0;
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button
        icon="round-star"
        class={classes(isSmall && "bunker-phone-small-move")}
        onClick={() => setOpen(true)}
      >
        {t(isSmall ? "bunker-phone-powers-short" : "bunker-phone-powers-count", { count })}
      </Button>
      {isOpen && (
        <Sheet title={t("bunker-phone-powers")} onClose={close}>
          <Powers onUsed={close} />
        </Sheet>
      )}
    </>
  );
}

export function Powers({ onUsed }: { onUsed?: () => void }) {
  const { game, me, isHeldBack } = useHand();
  const { offer } = useRoom();
  const [using, setUsing] = useState<PowerFace>();
  const whyNot = ({ id }: PowerFace) =>
    game.phase === "briefing" ? "early" : id === "shield" || id === "cancel" ? "ballot" : "now";
  return (
    <>
      <Armed />
      {me?.powers.map((power) => (
        <div key={power.id} class="bunker-phone-power-slot">
          <PowerCard power={power} />
          {!isHeldBack && offer("power", { power: power.id }) ? (
            <Button onClick={() => setUsing(power)}>
              {t("bunker-phone-power-use", { power: power.name })}
            </Button>
          ) : (
            <p class="bunker-phone-hint">{t(`bunker-phone-power-not-${whyNot(power)}`)}</p>
          )}
        </div>
      ))}
      {using && <PowerSheet power={using} onClose={() => setUsing(undefined)} onUsed={onUsed} />}
    </>
  );
}

const isPicked = (from: string[], pick = "") => !from.length || from.includes(pick);

interface SheetProps {
  power: PowerFace;
  onClose: () => void;
  onUsed?: () => void;
}

/** Asks whom and what, and is itself the confirmation. A power has one offer, or one for each target. */
function PowerSheet({ power, onClose, onUsed }: SheetProps) {
  const { game, openDossier } = useHand();
  const offers = useRoom().offers.filter(({ command }) => command.power === power.id);
  const [target, setTarget] = useState<string>();
  const [trait, setTrait] = useState<string>();
  const targets = offers.reduce<string[]>(
    (all, each) => all.concat(each.command.target ?? choices(each, "target")),
    [],
  );
  const offer = offers.find(({ command }) => !command.target || command.target === target);
  const traits = choices(offer, "trait");
  const isAimed = isPicked(targets, target) && isPicked(traits, trait);
  const done = () => {
    onClose();
    onUsed?.();
    if (power.id === "peek" && target) openDossier(target);
  };
  const footer = (
    <>
      <Button onClick={onClose}>{t("cancel")}</Button>
      <MoveButton kind="danger" offer={offer} picks={{ target, trait }} disabled={!isAimed} onDone={done}>
        {t("bunker-phone-power-yes")}
      </MoveButton>
    </>
  );
  return (
    <Sheet title={t("bunker-phone-power-ask")} onClose={onClose} footer={footer}>
      <PowerCard power={power} />
      <p class="bunker-phone-hint">
        {t(
          targets.length
            ? "bunker-phone-power-whom"
            : traits.length
              ? "bunker-phone-power-what"
              : "bunker-phone-power-once",
        )}
      </p>
      {targets.length > 0 && <PlayerPicker ids={targets} picked={target} onPick={setTarget} />}
      {traits.map((each) => (
        <Button
          key={each}
          class="bunker-phone-trait-pick"
          icon={iconOf(traitIn(game, each))}
          aria-pressed={each === trait}
          onClick={() => setTrait(each)}
        >
          {nameOf(traitIn(game, each))}
          {!targets.length && <MyCardLine trait={each} />}
        </Button>
      ))}
    </Sheet>
  );
}

function MyCardLine({ trait }: { trait: string }) {
  const { game, me } = useHand();
  const card = me?.dossier[trait];
  return card ? (
    <small>
      {card.text}
      <Worth game={game} card={card} />
    </small>
  ) : null;
}
