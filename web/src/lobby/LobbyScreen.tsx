import { useCell } from "../base/cell";
import { t } from "../base/words";
import type { Box } from "../generated/room";
import { randomId } from "../net/api";
import { useRoom } from "../room/context";
import { toggleFullScreen } from "../room/device";
import { Invite } from "../room/Invite";
import { loudspeakerOpen } from "../room/loudspeaker";
import { play } from "../sound";
import { Button, IconButton } from "../ui/Button";
import { classes } from "../ui/classes";
import { Art, Icon } from "../ui/Icon";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Stage } from "../ui/Stage";
import { useSettled } from "../ui/timers";
import { Company, EmptySeats } from "./Company";
import { EveningPoster } from "./Evening";
import { GameBox, Shelf } from "./Shelf";
import { lobbyStatus } from "./status";
import { Wordmark } from "./Wordmark";
import "./lobby-screen.css";

const HELP_AFTER_MS = 60_000;
const CAUSES = ["network", "mobile", "vpn", "guest", "firewall", "address"];

export function LobbyScreen() {
  const context = useRoom();
  const { room } = context;
  const board = room.board?.standings.length ? room.board : null;
  return (
    <Stage behind={<Scenery />} class="lobby">
      <Invite isHidden={room.code_hidden} />
      <div class="lobby-head">
        <Wordmark />
        <Tools code={room.code} />
      </div>
      <div class={classes("lobby-wall", board && "lobby-wall-crowded")}>
        <Shelf class="screen-shelf">
          {room.shelf.map((box) => (
            <LabelledBox key={box.id} box={box} picked={room.picked} />
          ))}
        </Shelf>
        {board && <EveningPoster board={board} />}
        {!board && room.picked && <Blurb key={room.picked} game={room.picked} />}
      </div>
      <p class="lobby-status" aria-live="polite">
        {lobbyStatus(context)}
      </p>
      {room.players.length ? <Company /> : <NobodyYet />}
    </Stage>
  );
}

function Scenery() {
  return (
    <>
      <Art name="lobby/room" class="cover lobby-wallpaper" />
      <Art name="lobby/table" class="cover" />
    </>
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

function LabelledBox({ box, picked }: { box: Box; picked: string | null }) {
  const isPicked = box.id === picked;
  return (
    <div>
      <GameBox id={box.id} picked={picked} />
      <p class={classes("shelf-label", isPicked && "shelf-label-picked")}>
        {isPicked && <Icon name="check-mark" label={t("picked")} />}
        {t("box-players", { least: box.min_players, most: box.max_players })}
        <br />
        {t("box-minutes", { minutes: box.minutes })}
      </p>
    </div>
  );
}

function Blurb({ game }: { game: string }) {
  return (
    <section class="blurb paper">
      <h2>{t(`${game}-title`)}</h2>
      <p>{t(`${game}-about`)}</p>
    </section>
  );
}

function NobodyYet() {
  if (!useSettled("empty", HELP_AFTER_MS)) return <EmptySeats />;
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
