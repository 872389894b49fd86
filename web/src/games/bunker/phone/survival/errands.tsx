import type { ComponentChildren } from "preact";
import type { CampView, Errand, Labelled } from "../../../../generated/bunker";
import { choices, Icon, type Room, t } from "../../../../kit";
import { iconOf } from "../../parts";
import type { Sight } from "../context";
import { Backers, Bill, Chance, type Decision, Picture, Risk } from "../pieces";
import "./errands.css";

/** What an exile may decide now, the most pressing first. */
export function exileDecisions({ game, me }: Sight, room: Room): Decision[] {
  const camp = me?.camp;
  if (!me || !camp) return [];
  const myself = camp.exiles[me.id];
  const isInVain = !game.inside.length && myself?.line !== "seek";
  const seekers = Object.values(camp.exiles).filter(({ line }) => line === "seek").length;
  return [
    lineOf(camp, room),
    {
      ...errandsOf("job", "job", camp.jobs, room),
      made: myself?.job?.id,
      hint: isInVain && t("bunker-phone-hint-job-in-vain", { seekers }),
    },
    { ...planOf(camp, room), made: myself?.plan },
    {
      ...errandsOf("scout", "place", camp.scouting, room),
      hint: t("bunker-phone-hint-scout", { point: game.point, phase: game.phase }),
    },
  ].filter(({ options }) => options.length > 0);
}

function offered<T extends Labelled>(room: Room, type: string, field: string, all: Record<string, T>) {
  const offer = room.offer(type);
  return Object.values(all)
    .filter(({ id }) => choices(offer, field).includes(id))
    .map((thing) => ({
      thing,
      option: { id: thing.id, offer, picks: { [field]: thing.id } },
    }));
}

interface TicketProps {
  of: Labelled;
  note?: string;
  children?: ComponentChildren;
}

/** Every line and every job has this one shape and colour: a neighbour's glance learns nothing. */
function Ticket({ of: { id, name, about }, note, children }: TicketProps) {
  return (
    <span class="bp-paper bp-ticket bp-steel">
      <Picture figure={<Icon name={iconOf(id)} />} />
      <span class="bp-slip">
        <span class="bp-between">
          <b class="display">{name}</b>
          {note}
        </span>
        {about}
        {children}
      </span>
    </span>
  );
}

function lineOf(camp: CampView, room: Room): Decision {
  return {
    type: "line",
    abreast: 1,
    isFinal: true,
    hint: (
      <>
        {t("bunker-phone-hint-line")} {!camp.warning && t("bunker-phone-hint-line-secret")}{" "}
        {!room.offer("line")?.due && t("bunker-phone-hint-line-later")}
        {camp.warning && <span class="bp-notice bp-lone">{camp.warning}</span>}
      </>
    ),
    options: offered(room, "line", "line", camp.lines).map(({ thing, option }) => ({
      ...option,
      face: (
        <Ticket of={thing} note={t("bunker-phone-prospect", { chance: camp.prospects[thing.id] ?? 0 })} />
      ),
      verb: t("bunker-phone-send-line"),
    })),
  };
}

function errandsOf(type: string, field: string, errands: Record<string, Errand>, room: Room): Decision {
  return {
    type,
    abreast: 1,
    isFinal: false,
    options: offered(room, type, field, errands).map(({ thing, option }) => ({
      ...option,
      face: (
        <Ticket of={thing}>
          {thing.search > 0 && ` ${t("bunker-phone-search-step", { percent: thing.search })}`}
          <span class="bp-between">
            <Chance percent={thing.odds.chance} />
            {thing.wound > 0 && <Risk harm="wound" percent={thing.wound} />}
          </span>
        </Ticket>
      ),
      detail: <Bill odds={thing.odds} />,
    })),
  };
}

function planOf(camp: CampView, room: Room): Decision {
  const backers = (plan: string) => Object.keys(camp.exiles).filter((id) => camp.exiles[id]?.plan === plan);
  return {
    type: "plan",
    abreast: 1,
    isFinal: false,
    hint: t("bunker-phone-hint-plan", { exiles: Object.keys(camp.exiles).length }),
    options: offered(room, "plan", "plan", camp.plans).map(({ thing, option }) => ({
      ...option,
      face: (
        <Ticket of={thing}>
          <Backers ids={backers(thing.id)} />
        </Ticket>
      ),
    })),
  };
}
