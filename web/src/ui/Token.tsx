import { classes } from "./classes";
import { Icon } from "./Icon";
import "./token.css";

// The emblem tells guests apart where the colour does not.
const LOOKS = [
  ["#ff9447", "fox-head"],
  ["#6cc4ff", "owl"],
  ["#ffdd55", "cat"],
  ["#7edc7a", "frog"],
  ["#ff9ccb", "rabbit-head"],
  ["#b9a0ff", "octopus"],
  ["#d9a574", "bear-face"],
  ["#5fe0cf", "sperm-whale"],
  ["#ff7d73", "hedgehog"],
  ["#f3efe4", "penguin"],
  ["#c9e24f", "turtle"],
  ["#a9b8c9", "wolf-head"],
  ["#ffc49b", "snail"],
  ["#e58cf2", "elephant-head"],
  ["#e8b230", "bee"],
  ["#8ca4ff", "duck"],
] as const;

/** A guest's colour and emblem, 2em across. */
export function Emblem({ look, class: extra }: { look: number; class?: string }) {
  const [backgroundColor, icon] = LOOKS[look] ?? LOOKS[0];
  return (
    <span class={classes("token", extra)} style={{ backgroundColor }}>
      <Icon name={icon} />
    </span>
  );
}
