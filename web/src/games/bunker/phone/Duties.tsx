import type { ComponentChildren } from "preact";
import { Art, choices, classes, MoveButton, t, useRoom } from "../../../kit";
import { DUTIES, type Duty, nameOf, Points } from "../parts";
import { Badge, Bill, Chance, Fold, People, Vital } from "./bits";
import { useHand } from "./context";
import "./duties.css";

export function Duties() {
  const { game } = useHand();
  const { name, offer } = useRoom();
  const changer = game.rearranged[game.rearranged.length - 1];
  return (
    <>
      <p class="bunker-phone-hint" role="status">
        {changer ? t("bunker-phone-rearranged", { name: name(changer) }) : t("bunker-phone-duties-explained")}{" "}
        {!changer && offer("take_duty") && t("bunker-phone-duties-step-in")}
      </p>
      {DUTIES.map((duty) => (
        <DutyRoom key={duty} duty={duty}>
          <MyPart duty={duty} />
        </DutyRoom>
      ))}
    </>
  );
}

/** A room of the shelter, with its keepers and their chance as open cards tell it. */
export function DutyRoom({ duty, children }: { duty: Duty; children?: ComponentChildren }) {
  const { game, me } = useHand();
  const room = game.duties[duty];
  if (!room) return null;
  return (
    <section
      class={classes("bunker-phone-duty", room.holders.includes(me?.id ?? "") && "bunker-phone-duty-mine")}
    >
      <div class="bunker-phone-duty-head">
        <div class="bunker-phone-duty-room">
          <Art name={`bunker/rooms/${duty}`} />
          {room.damage > 0 && <Art name={`bunker/damage-${room.damage}`} />}
        </div>
        <h2>{nameOf(duty)}</h2>
        <Chance percent={room.odds.chance} />
        <People ids={room.holders} />
      </div>
      <p class="bunker-phone-hint">{room.about}</p>
      {duty === game.catastrophe.duty && <Vital />}
      {room.damage > 0 && (
        <p>
          <Badge icon="hazard-sign">{t("bunker-phone-damage", { damage: room.damage })}</Badge>
        </p>
      )}
      {children}
    </section>
  );
}

function MyPart({ duty }: { duty: Duty }) {
  const { game, me } = useHand();
  const offer = useRoom().offer("take_duty");
  const mine = me?.duties[duty];
  if (!me || !mine) return null;
  const verb = game.duties[duty]?.holders.includes(me.id) ? "leave" : "take";
  return (
    <div class="bunker-phone-duty-part">
      <Fold
        title={
          <>
            {t("bunker-phone-my-fitness")} <Points amount={mine.points} />
          </>
        }
      >
        <p class="bunker-phone-hint">{t("bunker-phone-my-fitness-hint")}</p>
        <Bill odds={mine.odds} />
      </Fold>
      {choices(offer, "duty").includes(duty) ? (
        <MoveButton
          offer={offer}
          picks={{ duty }}
          aria-label={`${t(`bunker-phone-duty-${verb}`)}: ${nameOf(duty)}`}
        >
          {t(`bunker-phone-duty-${verb}`)}
        </MoveButton>
      ) : (
        <p class="bunker-phone-hint">{t("bunker-phone-duty-alone")}</p>
      )}
    </div>
  );
}
