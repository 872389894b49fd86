import type { BunkerMe, BunkerView } from "../../../generated/bunker";
import { PhoneFrame, t, useRoom } from "../../../kit";

export function Phone({ game }: { game: BunkerView; me: BunkerMe | null }) {
  return <PhoneFrame prompt={t("waiting-for", { names: useRoom().names(game.awaited, 3) })} tabs={[]} />;
}
