import { t } from "../base/words";
import { Art } from "../ui/Icon";
import "./wordmark.css";

export function Wordmark() {
  return (
    <h1 class="wordmark">
      <Art name="logo" />
      {t("app-name")}
    </h1>
  );
}
