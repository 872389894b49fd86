import { useEffect, useState } from "preact/hooks";
import { fetchText } from "../base/assets";
import { language, t } from "../base/words";
import { Sheet } from "./Sheet";
import "./rules.css";

export function RulesSheet({ game, onClose }: { game: string; onClose: () => void }) {
  const [book, setBook] = useState("");
  const name = `rules/${game}.${language.value}.html`;
  useEffect(() => {
    fetchText(name).then(setBook, () => setBook(t("no-connection")));
  }, [name]);
  return (
    <Sheet title={t("rules")} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls the book by it */}
      <article class="rules" tabIndex={0} dangerouslySetInnerHTML={{ __html: book }} />
    </Sheet>
  );
}
