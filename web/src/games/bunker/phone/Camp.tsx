import { useEffect, useRef, useState } from "preact/hooks";
import type { CampView, Comrade } from "../../../generated/bunker";
import { Player, Sheet, t, useRoom } from "../../../kit";
import { Effects, iconOf, nameOf } from "../parts";
import { Badge, Bill, Fold, Log, Section } from "./bits";
import { useHand } from "./context";
import { isDue, Options } from "./Decision";
import { exileDecisions, myDeeds } from "./errands";
import { Search } from "./Shelter";

/** The exiles' side. It stays folded away unless a move is due, since those inside sit at the same table. */
export function Camp({ camp }: { camp: CampView }) {
  const hand = useHand();
  const decisions = exileDecisions(hand, useRoom());
  const due = decisions.find(isDue);
  const deeds = myDeeds(hand.me);
  return (
    <>
      {due && (
        <Section key={due.type} title={t(`bunker-phone-pick-${due.type}`)}>
          <Options of={due} />
        </Section>
      )}
      {!due && !deeds.length && <p class="bunker-phone-notice">{t("bunker-phone-exile-explained")}</p>}
      {deeds.length > 0 && (
        <Fold title={t("bunker-phone-my-deeds")}>
          <Log lines={deeds} />
        </Fold>
      )}
      <Fold title={t("bunker-phone-camp")}>
        <p class="bunker-phone-hint">{camp.warning ?? t("bunker-phone-camp-hint")}</p>
        {Object.entries(camp.exiles).map(([id, comrade]) => (
          <Exile key={id} id={id} comrade={comrade} camp={camp} />
        ))}
        <Search search={hand.game.search} />
        <p>{t("bunker-phone-camp-stores", { stock: camp.stock, comfort: camp.comfort })}</p>
        <Section title={t("bunker-phone-camp-survival")}>
          <Bill odds={camp.survival} />
        </Section>
        <Log lines={camp.log.map(({ text }) => text)} />
      </Fold>
    </>
  );
}

function Exile({ id, comrade, camp }: { id: string; comrade: Comrade; camp: CampView }) {
  const { line, job, plan, wounded, gear } = comrade;
  return (
    <div class="bunker-phone-file">
      <Player id={id} />
      <p class="bunker-phone-tags">
        <Badge icon={line ? iconOf(line) : "hourglass"}>
          {line ? nameOf(line) : t("bunker-phone-no-line")}
        </Badge>
        {job && <Badge icon="moon">{job.name}</Badge>}
        {plan && <Badge icon="vote">{camp.plans[plan]?.name}</Badge>}
        {wounded && <Badge icon={iconOf("wound")}>{t("bunker-phone-is-wounded")}</Badge>}
        <Effects of={gear} />
      </p>
    </div>
  );
}

/** Scouting is settled at once and tells nothing of a line, so its outcome comes up unasked. */
export function ScoutingNews() {
  const { me } = useHand();
  const deeds = myDeeds(me);
  const mayScout = Object.keys(me?.camp?.scouting ?? {}).length > 0;
  const before = useRef({ mayScout, count: deeds.length });
  const [news, setNews] = useState<string>();
  useEffect(() => {
    const latest = deeds[before.current.count];
    if (latest && before.current.mayScout && !mayScout) setNews(latest);
    before.current = { mayScout, count: deeds.length };
  });
  if (!news) return null;
  return (
    <Sheet title={t("bunker-phone-scouted")} onClose={() => setNews(undefined)}>
      <p>{news}</p>
      <p class="bunker-phone-tags">
        <Effects of={me?.camp?.exiles[me.id]?.gear ?? {}} />
      </p>
    </Sheet>
  );
}
