import type { Entry } from "../../../../generated/bunker";
import { Token, t } from "../../../../kit";
import { Badge } from "./Badge";
import "./log.css";

type Line = Pick<Entry, "text"> & Partial<Entry>;

/** What happened, down a thread. A line about one player hangs from their token. */
export function Log({ lines }: { lines: readonly Line[] }) {
  return (
    <ol class="bp-log">
      {lines.map(({ text, players: [player, another] = [], secret }, index) => (
        <li key={index}>
          {player && !another && <Token id={player} />}
          {secret && <Badge icon="sight-disabled">{t("bunker-phone-secretly")}</Badge>} {text}
        </li>
      ))}
    </ol>
  );
}
