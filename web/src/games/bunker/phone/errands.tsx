import type { CampView, Errand, Labelled } from "../../../generated/bunker";
import { choices, Icon, type Room, t } from "../../../kit";
import { iconOf } from "../parts";
import { Bill, Chance, People, Risk } from "./bits";
import type { Sight } from "./context";
import type { Decision } from "./Decision";

/** What an exile may decide now, the most pressing first. */
export function exileDecisions({ me }: Sight, room: Room): Decision[] {
  const camp = me?.camp;
  if (!me || !camp) return [];
  const myself = camp.exiles[me.id];
  return [
    lineOf(camp, room),
    { ...errandsOf("job", "job", camp.jobs, room), made: myself?.job?.id },
    { ...planOf(camp, room), made: myself?.plan },
    errandsOf("scout", "place", camp.scouting, room),
  ].filter(({ options }) => options.length > 0);
}

function offered<T extends Labelled>(room: Room, type: string, field: string, all: Record<string, T>) {
  const offer = room.offer(type);
  return Object.values(all)
    .filter(({ id }) => choices(offer, field).includes(id))
    .map((thing) => ({
      thing,
      option: { id: thing.id, offer, picks: { [field]: thing.id }, verb: t(`bunker-phone-send-${type}`) },
    }));
}

/** The three lines share one shape and one colour: a neighbour's glance learns nothing. */
function lineOf(camp: CampView, room: Room): Decision {
  return {
    type: "line",
    layout: "rows",
    hint: t("bunker-phone-hint-line"),
    options: offered(room, "line", "line", camp.lines).map(({ thing, option }) => ({
      ...option,
      face: (
        <span class="bunker-phone-file">
          <b class="display">
            <Icon name={iconOf(thing.id)} /> {thing.name}
          </b>
          {thing.about}
        </span>
      ),
      confirm: {
        title: t("bunker-phone-line-ask"),
        text: `${t("bunker-phone-line-why", { line: thing.name })} ${camp.warning ?? ""}`,
        yes: t("bunker-phone-line-yes"),
      },
    })),
  };
}

function errandsOf(type: string, field: string, errands: Record<string, Errand>, room: Room): Decision {
  return {
    type,
    layout: "rows",
    hint: t(`bunker-phone-hint-${type}`),
    options: offered(room, type, field, errands).map(({ thing, option }) => ({
      ...option,
      face: (
        <span class="bunker-phone-file bunker-phone-errand">
          <span class="bunker-phone-between">
            <b class="display">{thing.name}</b>
            <Chance percent={thing.odds.chance} />
          </span>
          {thing.about}
          {thing.wound > 0 && <Risk harm="wound" percent={thing.wound} />}
        </span>
      ),
      detail: <Bill odds={thing.odds} />,
    })),
  };
}

function planOf(camp: CampView, room: Room): Decision {
  const backers = (plan: string) => Object.keys(camp.exiles).filter((id) => camp.exiles[id]?.plan === plan);
  return {
    type: "plan",
    layout: "rows",
    hint: t("bunker-phone-hint-plan"),
    options: offered(room, "plan", "plan", camp.plans).map(({ thing, option }) => ({
      ...option,
      face: (
        <span class="bunker-phone-file">
          <b class="display">{thing.name}</b>
          {thing.about}
          <People ids={backers(thing.id)} />
        </span>
      ),
    })),
  };
}

/** What the camp's log says about me. */
export const myDeeds = (me: Sight["me"]): string[] =>
  me?.camp?.log.filter(({ players }) => players.includes(me.id)).map(({ text }) => text) ?? [];
