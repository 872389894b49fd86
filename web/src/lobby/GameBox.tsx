import { Art } from "../ui/Icon";
import { t } from "../ui/words";
import "./box.css";

/** 8em by 10em. */
export function GameBox({ id }: { id: string }) {
  return (
    <span class="box">
      <Art name={`lobby/box-${id}`} />
      <span class="box-title">{t(`${id}-title`)}</span>
    </span>
  );
}
