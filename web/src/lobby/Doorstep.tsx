import type { ComponentChildren } from "preact";
import { GAMES } from "../games";
import { Art } from "../ui/Icon";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { t } from "../ui/words";
import { useWorld } from "../ui/world";
import { GameBox } from "./GameBox";
import "./doorstep.css";

/** The page around everything that comes before a room. */
export function Doorstep({ children }: { children: ComponentChildren }) {
  useWorld("lobby", "phone");
  return (
    <div class="doorstep">
      <main class="doorstep-main">
        <div class="doorstep-hero">
          <Wordmark />
          <p class="doorstep-motto">{t("motto")}</p>
          <div class="doorstep-shelf">
            <div class="boxes">
              {Object.keys(GAMES).map((id) => (
                <GameBox key={id} id={id} />
              ))}
            </div>
            <Art name="lobby/shelf" />
          </div>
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

export function Wordmark() {
  return (
    <h1 class="wordmark">
      <Art name="logo" />
      {t("app-name")}
    </h1>
  );
}
