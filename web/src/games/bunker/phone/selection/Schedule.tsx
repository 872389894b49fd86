import type { SelectionView } from "../../../../generated/bunker";
import { classes, Icon, t } from "../../../../kit";
import { iconOf } from "../../parts";
import { useHand } from "../context";
import { Section } from "../pieces";
import { Propose } from "./Proposals";
import "./schedule.css";

/** The circles and ballots still to come, and the proposals that would change them. */
export function Schedule({ selection: { circle, ballots } }: { selection: SelectionView }) {
  const { phase, inside, places } = useHand().game;
  const last = ballots[ballots.length - 1] ?? circle;
  const circles = Array.from({ length: last - circle + 1 }, (_, index) => circle + index);
  const isVoting = phase === "ballot";
  return (
    <Section title={t("bunker-phone-places-left", { places, leaving: inside.length - places })}>
      <div class="bp-schedule" aria-hidden="true">
        {circles.map((number) => [
          <b key={number} class={classes(number === circle && !isVoting && "bp-current")}>
            {number}
          </b>,
          ballots.map(
            (after, index) =>
              after === number && (
                <span key={`ballot${index}`} class={classes(isVoting && index === 0 && "bp-current")}>
                  <Icon name={iconOf("exile")} />
                </span>
              ),
          ),
        ])}
      </div>
      {!isVoting && <p class="bp-hint">{t("bunker-phone-next-ballot", { circle: ballots[0] ?? circle })}</p>}
      <Propose />
    </Section>
  );
}
