import type { Box, Player as Seat } from "../generated/room";
import { randomId } from "../net/api";

import { useRoom } from "../room/context";
import { toggleFullScreen } from "../room/device";
import { Invite } from "../room/Invite";
import { Player } from "../room/Player";
import { loudspeakerOpen } from "../room/ScreenFrame";
import { play } from "../sound";
import { Button, IconButton } from "../ui/Button";
import { useCell } from "../ui/cell";
import { classes } from "../ui/classes";
import { Art, Icon } from "../ui/Icon";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Stage } from "../ui/Stage";
import { useSettled } from "../ui/timers";
import { t } from "../ui/words";
import { Wordmark } from "./Doorstep";
import { EveningPoster } from "./Evening";
import { GameBox } from "./GameBox";
import { lobbyStatus } from "./status";
import "./lobby-screen.css";

const HELP_AFTER_MS = 60_000;
const CAUSES = ["network", "mobile", "vpn", "guest", "firewall", "address"];
const ONE_ROW = 6;

export function LobbyScreen() {
  const context = useRoom();
  const { room } = context;
  const board = room.board?.standings.length ? room.board : null;
  return (
    <Stage backdrop="lobby/room" class={classes("lobby", board && "lobby-with-board")}>
      <Invite isHidden={room.code_hidden} />
      <div class="lobby-head">
        <Wordmark />
        <Tools code={room.code} />
      </div>
      <div class="lobby-wall">
        <Shelf boxes={room.shelf} picked={room.picked} />
        {board && <EveningPoster board={board} />}
      </div>
      <p class="lobby-status" aria-live="polite">
        {lobbyStatus(context)}
      </p>
      {room.players.length ? <Company seats={room.players} host={room.host} /> : <NobodyYet />}
    </Stage>
  );
}

function Tools({ code }: { code: string }) {
  const playHere = () => window.open(`/${code}#${randomId(3)}`, "_blank", "noopener");
  // The click itself opens the loudspeaker, which takes a moment.
  const testSound = () => setTimeout(() => play("join"), 150);
  return (
    <div class="lobby-tools">
      <Button kind="quiet" icon="smartphone" onClick={playHere}>
        {t("play-here")}
      </Button>
      <LanguageSwitch />
      {useCell(loudspeakerOpen) ? (
        <IconButton icon="speaker" label={t("test-sound")} onClick={testSound} />
      ) : (
        <Button kind="quiet" class="lobby-unmute" icon="speaker-off" onClick={testSound}>
          {t("sound-on")}
        </Button>
      )}
      <IconButton icon="expand" label={t("full-screen")} onClick={toggleFullScreen} />
    </div>
  );
}

function Shelf({ boxes, picked }: { boxes: Box[]; picked: string | null }) {
  return (
    <div class="shelf">
      <ul class="boxes">
        {boxes.map(({ id, min_players, max_players, minutes }) => (
          <li key={id} class={classes(picked && (id === picked ? "box-picked" : "box-passed"))}>
            <GameBox id={id} />
            <p class="shelf-label">
              {id === picked && <Icon name="check-mark" label={t("picked")} />}
              <span>{t("box-players", { least: min_players, most: max_players })}</span>
              <span>{t("box-minutes", { minutes })}</span>
            </p>
          </li>
        ))}
      </ul>
      <Art name="lobby/shelf" />
    </div>
  );
}

function Company({ seats, host }: { seats: Seat[]; host: string | null }) {
  const isFew = seats.length <= ONE_ROW;
  return (
    <ul class={classes("company", isFew ? "company-few" : "company-many")} aria-label={t("guests")}>
      {seats.map(({ id, sitting_out }) => (
        <li key={id}>
          <Player id={id} upright={isFew} />
          {id === host && <Icon name="crown" class="company-mark" label={t("host")} />}
          {sitting_out && <Icon name="popcorn" class="company-mark" label={t("sitting-out")} />}
        </li>
      ))}
    </ul>
  );
}

function NobodyYet() {
  if (!useSettled("empty", HELP_AFTER_MS)) {
    return (
      <div class="company company-few" aria-hidden="true">
        {Array.from({ length: 5 }, (_, index) => (
          <span key={index} class="empty-seat" style={{ animationDelay: `${index * 0.25}s` }}>
            <Icon name="armchair" />
          </span>
        ))}
      </div>
    );
  }
  return (
    <section class="lobby-help">
      <h2>{t("help-title")}</h2>
      <ul>
        {CAUSES.map((cause) => (
          <li key={cause}>{t(`help-${cause}`)}</li>
        ))}
      </ul>
    </section>
  );
}
