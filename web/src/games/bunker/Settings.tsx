import type { BunkerTypes } from "../../generated/bunker";
import { Choice, type SettingsProps, Stepper, Toggle, t } from "../../kit";

const FEWEST_PLACES = 2;
const PACES = [null, "full", "short"] as const;
const SPEECHES = [null, 0, 15, 20, 30, 45, 60, 90, 120];

export function Settings({ settings, change, players }: SettingsProps<BunkerTypes["settings"]>) {
  const { places = null, pace = null, speech_seconds = null, gentle = false } = settings;
  // A number chosen for a larger table stays in the list, so that it can be stepped down from.
  const most = Math.max(players - 1, places ?? FEWEST_PLACES);
  const counts = Array.from({ length: most - FEWEST_PLACES + 1 }, (_, index) => index + FEWEST_PLACES);
  const auto = t("bunker-auto");
  return (
    <>
      <Stepper
        label={t("bunker-set-places")}
        hint={t("bunker-set-places-hint")}
        options={[null, ...counts]}
        value={places}
        show={(count) => String(count ?? auto)}
        onChange={(places) => change({ places })}
      />
      <Choice
        label={t("bunker-set-pace")}
        hint={t(`bunker-set-pace-${pace ?? "auto"}-hint`)}
        options={PACES}
        value={pace}
        show={(pace) => (pace ? t(`bunker-set-pace-${pace}`) : auto)}
        onChange={(pace) => change({ pace })}
      />
      <Stepper
        label={t("bunker-set-speech")}
        hint={t("bunker-set-speech-hint")}
        options={SPEECHES}
        value={speech_seconds}
        show={(seconds) => (seconds === null ? auto : t("bunker-set-speech-seconds", { seconds }))}
        onChange={(speech_seconds) => change({ speech_seconds })}
      />
      <Toggle
        label={t("bunker-set-gentle")}
        hint={t("bunker-set-gentle-hint")}
        value={gentle}
        onChange={(gentle) => change({ gentle })}
      />
    </>
  );
}
