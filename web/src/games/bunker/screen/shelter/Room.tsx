import type { Beat, BunkerView } from "../../../../generated/bunker";
import { Art, classes, Icon, t } from "../../../../kit";
import { DUTIES, type Duty, iconOf, nameOf } from "../../parts";
import { Group, harmIn } from "../People";
import "./room.css";

interface Props {
  game: BunkerView;
  duty: Duty;
  event?: Beat["event"];
}

export const offDuty = ({ duties, inside }: BunkerView): string[] =>
  inside.filter((id) => !DUTIES.some((duty) => duties[duty]?.holders.includes(id)));

/** Whoever has given up every duty dozes in one of the emptiest rooms. */
function dozingIn(game: BunkerView, duty: Duty): string[] {
  const holdersOf = (room: Duty) => game.duties[room]?.holders ?? [];
  const place = [...DUTIES]
    .sort((one, other) => holdersOf(one).length - holdersOf(other).length)
    .indexOf(duty);
  return offDuty(game).filter((_, index) => index % DUTIES.length === place);
}

export function Room({ game, duty, event }: Props) {
  const { holders = [], damage = 0, patched = false } = game.duties[duty] ?? {};
  const idle = dozingIn(game, duty);
  const isThreatened = !event && !!game.tonight?.task && game.tonight.threatened === duty;
  const isInStory = event?.kind === "upshot" && (event.room === duty || duty in event.damage);
  return (
    <li
      class={classes(
        "bs-room",
        isInStory ? "bs-room-lit" : event && "bs-room-dim",
        damage > 0 && "bs-room-damaged",
        game.inside.length === 0 && "bs-room-dim",
      )}
    >
      <Art name={`bunker/rooms/${duty}`} />
      {patched && <Art name="bunker/patch" class="bs-slam" />}
      {damage > 0 && (
        <Art
          key={damage}
          name={`bunker/damage-${damage}`}
          class="bs-damage"
          label={t("bs-damage", { damage })}
        />
      )}
      <h2>
        <Icon name={iconOf(duty)} /> {nameOf(duty)}
        {game.catastrophe.duty === duty && <b>×2</b>}
      </h2>
      {isThreatened ? (
        <p class="bs-room-tag bs-threat">
          <Icon name="siren" /> {t("bs-threatened")}
        </p>
      ) : damage > 0 ? (
        <p class="bs-room-tag">
          <Icon name="hazard-sign" /> {t("bs-damage", { damage })}
        </p>
      ) : (
        patched && <p class="bs-room-tag bs-mended">{t("bs-patched")}</p>
      )}
      <Group
        ids={[...holders.filter((id) => game.inside.includes(id)), ...idle]}
        idle={idle}
        harmOf={(id) => harmIn(game, id)}
        few={3}
      />
    </li>
  );
}
