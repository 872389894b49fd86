import type { SpyTypes } from "../../generated/spy";
import { minutesAndSeconds, type SettingsProps, Stepper, Toggle, t } from "../../kit";

const ROUNDS = Array.from({ length: 20 }, (_, index) => index + 1);
const LENGTHS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30].map((minutes) => minutes * 60);

export function Settings({ settings, change }: SettingsProps<SpyTypes["settings"]>) {
  const { rounds, round_seconds, spies } = settings;
  // A length set through the API joins the list, so that it can be stepped away from.
  const lengths = [...new Set(LENGTHS.concat(round_seconds ?? []))].sort((a, b) => a - b);
  return (
    <>
      <Stepper
        label={t("spy-set-rounds")}
        options={ROUNDS}
        value={rounds}
        onChange={(rounds) => change({ rounds })}
      />
      <Stepper
        label={t("spy-set-length")}
        hint={t("spy-set-length-hint")}
        options={[null, ...lengths]}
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
