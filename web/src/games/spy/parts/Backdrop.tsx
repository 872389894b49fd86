import type { ResultView } from "../../../generated/spy";
import { Art } from "../../../kit";
import "./backdrop.css";

const LAYERS = {
  desk: ["desk"],
  alarm: ["rays", "skyline"],
  calm: ["rays", "skyline"],
  night: ["night", "skyline"],
  parade: ["rays", "skyline", "confetti"],
};

export type Setting = keyof typeof LAYERS;

export const settingOf = (winner: ResultView["winner"]): Setting => (winner === "spy" ? "alarm" : "calm");

/** Fills whatever holds it. */
export function Backdrop({ setting }: { setting: Setting }) {
  return (
    <div class={`cover spy-backdrop spy-backdrop-${setting}`}>
      {LAYERS[setting].map((layer) => (
        <Art key={layer} name={`spy/${layer}`} class="cover" />
      ))}
    </div>
  );
}
