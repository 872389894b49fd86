import type { ComponentChildren } from "preact";
import { Art, choices, classes, MoveButton, t, useRoom } from "../../../../kit";
import { DUTIES, type Duty, nameOf, signed } from "../../parts";
import { useHand } from "../context";
import { Badge, Bill, Chance, Fold, Forecast, People, Picture, Tags } from "../pieces";
import "./duties.css";

export function Duties() {
  const { game } = useHand();
  const { name, offer } = useRoom();
  const changer = game.rearranged[game.rearranged.length - 1];
  return (
    <>
      <Forecast />
      <p class="bp-hint bp-duties-hint" role="status">
        {changer
          ? t(game.inside.includes(changer) ? "bunker-phone-rearranged" : "bunker-phone-rearranged-left", {
              name: name(changer),
            })
          : t(offer("take_duty") ? "bunker-phone-duties-step-in" : "bunker-phone-duties-explained")}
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
    <section class={classes("bp-duty", room.holders.includes(me?.id ?? "") && "bp-duty-mine")}>
      <Picture
        art={`rooms/${duty}`}
        figure={room.damage > 0 && <Art name={`bunker/damage-${room.damage}`} class="cover" />}
      />
      <div class="bp-slip">
        <div class="bp-between">
          <h2>{nameOf(duty)}</h2>
          {room.holders.length > 0 && <Chance percent={room.odds.chance} />}
        </div>
        <People ids={room.holders} />
        <p class="bp-duty-about">{room.about}</p>
        <Tags>
          {duty === game.catastrophe.duty && <Vital />}
          {room.damage > 0 && (
            <Badge icon="hazard-sign">{t("bunker-phone-damage", { damage: room.damage })}</Badge>
          )}
        </Tags>
      </div>
      {children}
    </section>
  );
}

export function Vital() {
  return (
    <Badge icon="sunrise" lit>
      {t("bunker-phone-vital")}
    </Badge>
  );
}

function MyPart({ duty }: { duty: Duty }) {
  const { game, me } = useHand();
  const offer = useRoom().offer("take_duty");
  const mine = me?.teams[duty];
  if (!me || !mine) return null;
  const isHeld = game.duties[duty]?.holders.includes(me.id);
  const isBusy = DUTIES.some((each) => game.duties[each]?.holders.includes(me.id));
  const verb = t(isHeld ? "bunker-phone-duty-leave" : "bunker-phone-duty-take");
  return (
    <div class="bp-duty-part">
      <Fold
        title={
          <span>
            {t(isHeld ? "bunker-phone-true-chance" : "bunker-phone-my-chance", { chance: mine.chance })}
            {!isHeld && isBusy && (
              <small>{t("bunker-phone-duty-strain", { percent: signed(me.strain) })}</small>
            )}
          </span>
        }
      >
        <p class="bp-hint">{t("bunker-phone-my-chance-hint")}</p>
        <Bill odds={mine} />
      </Fold>
      {choices(offer, "duty").includes(duty) ? (
        <MoveButton offer={offer} picks={{ duty }} aria-label={`${verb}: ${nameOf(duty)}`}>
          {verb}
        </MoveButton>
      ) : (
        <p>{t("bunker-phone-duty-alone")}</p>
      )}
    </div>
  );
}
