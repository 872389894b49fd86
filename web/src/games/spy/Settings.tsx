import type { SpyTypes } from "../../generated/spy";
import { minutesAndSeconds, type SettingsProps, Stepper, Toggle, t } from "../../kit";

export function Settings({ settings, change, choices }: SettingsProps<SpyTypes["settings"]>) {
  const { rounds, round_seconds, spies } = settings;
  return (
    <>
      <Stepper
        label={t("spy-set-rounds")}
        options={choices("rounds")}
        value={rounds}
        onChange={(rounds) => change({ rounds })}
      />
      <Stepper
        label={t("spy-set-length")}
        hint={t("spy-set-length-hint")}
        options={choices("round_seconds")}
        value={round_seconds}
        show={(seconds) => (seconds === null ? t("spy-set-length-auto") : minutesAndSeconds(seconds))}
        onChange={(round_seconds) => change({ round_seconds })}
      />
      <Toggle
        label={t("spy-set-two")}
        hint={t("spy-set-two-hint")}
        value={spies === 2}
        onChange={(two) => change({ spies: two ? 2 : 1 })}
      />
    </>
  );
}
