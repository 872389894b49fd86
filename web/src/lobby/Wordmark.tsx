import { Art } from "../ui/Icon";
import { t } from "../ui/words";
import "./wordmark.css";

export function Wordmark() {
  return (
    <h1 class="wordmark">
      <Art name="logo" />
      {t("app-name")}
    </h1>
  );
}
