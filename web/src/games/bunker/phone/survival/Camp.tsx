import { useEffect, useRef, useState } from "preact/hooks";
import type { CampView, Comrade, JobOutcome } from "../../../../generated/bunker";
import { classes, Player, Sheet, serverNow, t, useNowAt, usePrivate, useRoom } from "../../../../kit";
import { iconOf, nameOf, refugeArt } from "../../parts";
import { useHand } from "../context";
import { Badge, Banner, Bill, Chance, Fold, isDue, Log, Options, Section, Tags } from "../pieces";
import { exileDecisions } from "./errands";
import "./camp.css";

const NEWS_MS = 12_000;

/** The exiles' side. Only a move that is due shows unasked, since those inside sit at the same table. */
export function Camp({ camp }: { camp: CampView }) {
  const hand = useHand();
  const due = exileDecisions(hand, useRoom()).find(isDue);
  const [isOpen, setOpen] = useState(false);
  const myself = camp.exiles[hand.me?.id ?? ""];
  const outcome = myself?.outcome;
  const [read, setRead] = usePrivate("bunker-outcome", "");
  const hasNews = outcome && outcome.text !== read;
  const open = () => {
    setOpen(true);
    setRead(outcome?.text ?? "");
  };
  return (
    <>
      {due && <Options key={due.type} of={due} />}
      <button type="button" class={classes("bp-camp", hasNews && "bp-camp-news")} onClick={open}>
        <Banner icon="campfire" title={t("bunker-phone-camp")}>
          {t(
            hasNews
              ? "bunker-phone-camp-news"
              : myself?.line
                ? "bunker-phone-camp-open"
                : "bunker-phone-exile-explained",
          )}
        </Banner>
      </button>
      {isOpen && <CampSheet camp={camp} onClose={() => setOpen(false)} />}
    </>
  );
}

function CampSheet({ camp, onClose }: { camp: CampView; onClose: () => void }) {
  const { game, me } = useHand();
  const outcome = camp.exiles[me?.id ?? ""]?.outcome;
  return (
    <Sheet title={t("bunker-phone-camp")} onClose={onClose}>
      {outcome && (
        <Section title={t("bunker-phone-my-night")}>
          <p class="bp-paper bp-slip">
            <Tags>
              <Outcome {...outcome} />
            </Tags>
            {outcome.text}
          </p>
        </Section>
      )}
      <p class="bp-notice">{camp.warning ?? t("bunker-phone-camp-hint")}</p>
      {!game.selection && <Search />}
      {Object.entries(camp.exiles).map(([id, comrade]) => (
        <Exile key={id} id={id} comrade={comrade} camp={camp} />
      ))}
      <Fold title={t("bunker-phone-camp-survival", { chance: camp.survival.chance })}>
        <p class="bp-hint">{t("bunker-phone-camp-stores", { stock: camp.stock, comfort: camp.comfort })}</p>
        <Bill odds={camp.survival} />
      </Fold>
      {camp.log.length > 0 && (
        <Section title={t("bunker-phone-news")}>
          <Log lines={camp.log.map(({ text, players }) => ({ text, players })).reverse()} />
        </Section>
      )}
    </Sheet>
  );
}

function Exile({ id, comrade, camp }: { id: string; comrade: Comrade; camp: CampView }) {
  const { line, job, plan, wounded, gear, outcome } = comrade;
  const count = Object.values(gear).reduce((sum = 0, each = 0) => sum + each, 0);
  return (
    <div class="bp-paper bp-slip">
      <p class="bp-between">
        <Player id={id} />
        <Badge icon={line ? iconOf(line) : "hourglass"}>
          {line ? nameOf(line) : t("bunker-phone-no-line")}
        </Badge>
      </p>
      <Tags>
        {job && <Badge icon={iconOf(job.id)}>{job.name}</Badge>}
        {!job && outcome && <Outcome {...outcome} />}
        {plan && <Badge icon="vote">{camp.plans[plan]?.name}</Badge>}
        {wounded && <Badge icon={iconOf("wound")}>{t("bunker-phone-is-wounded")}</Badge>}
        {count > 0 && <Badge icon={iconOf("baggage")}>{t("bunker-phone-gear", { count })}</Badge>}
      </Tags>
    </div>
  );
}

function Outcome({ job, success }: JobOutcome) {
  return (
    <Badge icon={success ? "check-mark" : "cancel"} lit={success}>
      {`${job}: ${t(success ? "bunker-phone-good" : "bunker-phone-bad").toLowerCase()}`}
    </Badge>
  );
}

export function Search() {
  const { game } = useHand();
  const { refuge, progress } = game.search;
  return (
    <Banner art={refuge ? refugeArt(game) : "second-shelter"} title={t("bunker-refuge")}>
      {refuge ?? t("bunker-phone-search")}
      {!refuge && <Chance percent={progress} />}
    </Banner>
  );
}

/** Scouting is settled at once and tells nothing of a line, so its outcome comes up unasked. */
export function ScoutingNews() {
  const { me } = useHand();
  const deeds = me?.camp?.log.filter(({ players }) => players.includes(me.id)) ?? [];
  const mayScout = Object.keys(me?.camp?.scouting ?? {}).length > 0;
  const before = useRef({ mayScout, count: deeds.length });
  const [news, setNews] = useState({ text: "", until: 0 });
  useEffect(() => {
    const latest = deeds[before.current.count];
    if (latest && before.current.mayScout && !mayScout)
      setNews({ text: latest.text, until: serverNow() + NEWS_MS });
    before.current = { mayScout, count: deeds.length };
  });
  if (useNowAt([news.until]) >= news.until) return null;
  return (
    <p class="bp-notice" role="status">
      {news.text}
    </p>
  );
}
