import { device } from "../base/storage";
import { language, speak, t } from "../base/words";
import { Button } from "./Button";
import { toast } from "./Toast";

export function LanguageSwitch({ kind = "quiet" }: { kind?: "quiet" | "plain" }) {
  const other = language.value === "ru" ? "en" : "ru";
  const change = () =>
    speak(other).then(
      () => device.set("lang", other),
      () => toast(t("no-connection")),
    );
  return (
    <Button kind={kind} icon="world" lang={other} onClick={change}>
      {t("other-language")}
    </Button>
  );
}
