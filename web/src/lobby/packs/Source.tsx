import { useRef, useState } from "preact/hooks";
import { t } from "../../base/words";
import type { Reading } from "../../generated/packs";
import { call } from "../../net/api";
import { useRoom } from "../../room/context";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { save } from "./save";

// The server's limit and a byte: enough for it to refuse a video, which need not cross the Wi-Fi.
const MOST_BYTES_SENT = 1024 * 1024 + 1;

interface Props {
  game: string;
  typed: string;
  onType: (typed: string) => void;
  onRead: (reading: Reading, isTyped: boolean) => void;
  onClose: () => void;
}

/** Select the row, and bring it into sight however the lines above it wrap. */
function pointAt(area: HTMLTextAreaElement, row: number): void {
  const { value } = area;
  const lines = value.split("\n").slice(0, row);
  area.value = lines.join("\n");
  const { scrollHeight, clientHeight } = area;
  const end = area.value.length;
  area.value = value;
  area.focus();
  area.setSelectionRange(end - (lines.pop() ?? "").length, end);
  area.scrollTop = scrollHeight - clientHeight;
}

export function Source({ game, typed, onType, onRead, onClose }: Props) {
  const { link } = useRoom();
  const area = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const [mistake, setMistake] = useState("");
  const [isReading, setReading] = useState(false);

  const read = async (file?: File) => {
    const body = file?.slice(0, MOST_BYTES_SENT) ?? new Blob([typed], { type: "text/plain;charset=utf-8" });
    setReading(true);
    const reply = await link.call<Reading>(`packs/preview?game=${game}`, { body });
    setReading(false);
    if (!reply.error) {
      const title = file?.name.replace(/\.\w+$/, "") ?? reply.body.title;
      return onRead({ ...reply.body, title }, !file);
    }
    const { message, row } = reply.error;
    setMistake(file ? `${file.name}. ${message}` : message);
    if (row && !file && area.current) pointAt(area.current, row);
  };
  const readChosen = async (input: HTMLInputElement) => {
    if (input.files?.[0]) await read(input.files[0]);
    input.value = ""; // so that the same file, once mended, can be chosen again
  };

  const footer = (
    <Button kind="primary" disabled={isReading || !typed.trim()} onClick={() => read()}>
      {t("own-check")}
    </Button>
  );
  return (
    <Sheet title={t("own-pack")} onClose={onClose} footer={footer}>
      <p key={mistake} class={mistake ? "note" : "muted"} role={mistake ? "alert" : undefined}>
        {mistake || t(`own-${game}-hint`)}
      </p>
      <textarea
        ref={area}
        class="input own-list"
        aria-label={t("own-list")}
        placeholder={t(`own-${game}-example`)}
        value={typed}
        onInput={(event) => onType(event.currentTarget.value)}
      />
      <div class="row">
        <Button disabled={isReading} onClick={() => chooser.current?.click()}>
          {t("own-file")}
        </Button>
        <Button onClick={() => save(t("own-default-name"), call(`templates/${game}`))}>
          {t("own-template")}
        </Button>
      </div>
      <input ref={chooser} type="file" hidden onChange={(event) => readChosen(event.currentTarget)} />
    </Sheet>
  );
}
