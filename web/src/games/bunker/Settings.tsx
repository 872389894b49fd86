import type { BunkerTypes } from "../../generated/bunker";
import { Choice, type SettingsProps, Stepper, Toggle, t } from "../../kit";

export function Settings({ settings, change, choices }: SettingsProps<BunkerTypes["settings"]>) {
  const { places, pace, speech_seconds, gentle } = settings;
  const auto = t("bunker-auto");
  return (
    <>
      <Stepper
        label={t("bunker-set-places")}
        hint={t("bunker-set-places-hint")}
        options={choices("places")}
        value={places}
        show={(count) => String(count ?? auto)}
        onChange={(places) => change({ places })}
      />
      <Choice
        label={t("bunker-set-pace")}
        hint={t(`bunker-set-pace-${pace ?? "auto"}-hint`)}
        options={choices("pace")}
        value={pace}
        show={(pace) => (pace ? t(`bunker-set-pace-${pace}`) : auto)}
        onChange={(pace) => change({ pace })}
      />
      <Stepper
        label={t("bunker-set-speech")}
        hint={t("bunker-set-speech-hint")}
        options={choices("speech_seconds")}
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
