import type { ComponentChildren } from "preact";
import { t } from "../base/words";
import { GAMES } from "../games";
import { classes } from "../ui/classes";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { useWorld } from "../ui/world";
import { GameBox, Shelf } from "./Shelf";
import { Wordmark } from "./Wordmark";
import "./doorstep.css";

/** The page around everything that comes before a room. */
export function Doorstep({ isShort, children }: { isShort?: boolean; children: ComponentChildren }) {
  useWorld("lobby", "phone");
  return (
    <div class={classes("doorstep", isShort && "doorstep-short")}>
      <main class="doorstep-main">
        <div class="doorstep-hero">
          <Wordmark />
          <p class="doorstep-motto">{t("motto")}</p>
          <Shelf class="doorstep-shelf">
            {Object.keys(GAMES).map((id) => (
              <GameBox key={id} id={id} />
            ))}
          </Shelf>
        </div>
        <div class="stack">{children}</div>
      </main>
      <footer class="doorstep-foot">
        <LanguageSwitch />
        <p>{t("credits")}</p>
      </footer>
    </div>
  );
}
