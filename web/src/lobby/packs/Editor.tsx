import { useState } from "preact/hooks";
import type { Reading } from "../../generated/packs";
import { useStored } from "../../ui/stored";
import { Preview } from "./Preview";
import { Source } from "./Source";

interface Props {
  game: string;
  onAdded: (pack: string, isAlone: boolean) => void;
  onClose: () => void;
}

/** What was typed stays on the phone until it has become a pack, through mistakes and reloads. */
export function Editor({ game, onAdded, onClose }: Props) {
  const [typed, setTyped] = useStored(`own-list:${game}`, "", "");
  const [read, setRead] = useState<{ reading: Reading; isTyped: boolean }>();
  if (!read)
    return (
      <Source
        game={game}
        typed={typed}
        onType={setTyped}
        onRead={(reading, isTyped) => setRead({ reading, isTyped })}
        onClose={onClose}
      />
    );
  const finish = (pack: string, isAlone: boolean) => {
    if (read.isTyped) setTyped("");
    onAdded(pack, isAlone);
    onClose();
  };
  return (
    <Preview
      game={game}
      reading={read.reading}
      onAdded={finish}
      onBack={() => setRead(undefined)}
      onClose={onClose}
    />
  );
}
