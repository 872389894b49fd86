import { classes } from "./classes";
import { Icon } from "./Icon";
import "./emblem.css";

// The emblem tells guests apart where the colour does not.
const LOOKS = [
  { colour: "#ff9447", icon: "fox-head" },
  { colour: "#6cc4ff", icon: "owl" },
  { colour: "#ffdd55", icon: "cat" },
  { colour: "#7edc7a", icon: "frog" },
  { colour: "#ff9ccb", icon: "rabbit-head" },
  { colour: "#b9a0ff", icon: "octopus" },
  { colour: "#d9a574", icon: "bear-face" },
  { colour: "#5fe0cf", icon: "sperm-whale" },
  { colour: "#ff7d73", icon: "hedgehog" },
  { colour: "#f3efe4", icon: "penguin" },
  { colour: "#c9e24f", icon: "turtle" },
  { colour: "#a9b8c9", icon: "wolf-head" },
  { colour: "#ffc49b", icon: "snail" },
  { colour: "#e58cf2", icon: "elephant-head" },
  { colour: "#e8b230", icon: "bee" },
  { colour: "#8ca4ff", icon: "duck" },
] as const;

export const lookOf = (look: number) => LOOKS[look] ?? LOOKS[0];

/** A guest's colour and emblem, 2em across. */
export function Emblem({ look, class: extra }: { look: number; class?: string }) {
  const { colour, icon } = lookOf(look);
  return (
    <span class={classes("token", extra)} style={{ backgroundColor: colour }}>
      <Icon name={icon} />
    </span>
  );
}
