import type { CampView, Comrade } from "../../../generated/bunker";
import { Player, t, useRoom } from "../../../kit";
import { Effects, iconOf, nameOf } from "../parts";
import { Badge, Bill, Fold, Section } from "./bits";
import { useHand } from "./context";
import { isDue, Options } from "./Decision";
import { exileDecisions } from "./errands";
import { Search } from "./Shelter";

/** The exiles' side. It stays folded away unless a move is due, since those inside sit at the same table. */
export function Camp({ camp }: { camp: CampView }) {
  const hand = useHand();
  const decisions = exileDecisions(hand, useRoom());
  const due = decisions.find(isDue);
  const latest = camp.log.filter(({ players }) => players.includes(hand.me?.id ?? "")).pop();
  return (
    <>
      {due && (
        <Section key={due.type} title={t(`bunker-phone-pick-${due.type}`)}>
          <Options of={due} />
        </Section>
      )}
      {!due && <p class="bunker-phone-notice">{latest?.text ?? t("bunker-phone-exile-explained")}</p>}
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
        <ol class="bunker-phone-log">
          {camp.log.map(({ text }, index) => <li key={index}>{text}</li>).reverse()}
        </ol>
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
