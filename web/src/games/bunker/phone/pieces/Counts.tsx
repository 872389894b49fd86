import type { BunkerView } from "../../../../generated/bunker";
import { Points } from "../../parts";
import { Tags } from "./Badge";

/** The qualities that count now, the most prized first. */
export function Counts({ counts }: { counts: BunkerView["counts"] }) {
  const best = Object.values(counts).sort((a, b) => b.worth - a.worth);
  return (
    <Tags>
      {best.map(({ name, worth }) => (
        <Points key={name} amount={worth}>
          <span>{name}</span>
        </Points>
      ))}
    </Tags>
  );
}
