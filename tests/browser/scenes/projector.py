"""Puts scenes on a real page, and reports what is wrong with it."""

from base64 import b64decode
from dataclasses import dataclass, replace
from io import BytesIO
from itertools import count
from pathlib import Path

from PIL import Image

from igroteka.engine.codec import render
from tests.browser.scenes.script import Scene

HERE = Path(__file__).parent
AXE = HERE.parents[2] / "node_modules/axe-core/axe.min.js"
WITH_CARD_HELD = ("talk-spy", "talk-civilian")


@dataclass(frozen=True)
class Shot:
    """What the page is showing at the moment: a frame of a beat, a tab of a still, or a sheet over one."""

    scene: Scene
    part: int
    sheet: str | None = None  # its title

    @property
    def is_main_page(self):
        """What a still opens with."""
        return self.part == 1 and not self.scene.is_beat and not self.sheet

    @property
    def is_settled(self):
        """Anything but the earlier frames of a beat."""
        return self.part >= len(self.scene.times)

    def __str__(self):
        return f"{self.scene.name}.{self.part}" + (f" {self.sheet}" if self.sheet else "")


class Projector:
    def __init__(self, party, size, lang, *, painted=False, motion=False, sheets=False):
        self.is_screen, self.lang = size[0] > size[1], lang
        self._opens_sheets = sheets and not self.is_screen
        self._takes = count(1)
        self._moves_met = set()
        address = f"/{party.code}/screen" if self.is_screen else f"/{party.code}"
        # The real server reads a list of cards for the real host alone.
        (client,) = party.seats("Host") if self._opens_sheets else (party.watcher,)
        kept = {"passes": [{"address": address, "key": "", "token": client.token}]}
        self.page = party.device(size, lang, kept=kept, motion=motion)
        for script in sorted(HERE.glob("*.js")):
            self.page.add_init_script(path=script)
        self._devtools = self.page.context.new_cdp_session(self.page)
        self.page.goto(address)
        self.page.wait_for_function("() => window.isProjecting")
        if not painted:
            self.page.evaluate("stopPainting()")

    def shots(self, scenes):
        for scene in scenes:
            if (scene.viewer is None) == self.is_screen:
                has_sheets = self._opens_sheets and not scene.is_beat
                for part in self._parts(scene):
                    yield Shot(scene, part)
                    if has_sheets:
                        yield from self._sheets(scene, part)
                if has_sheets:
                    yield from self._neighbours_sheets(scene)

    def _sheets(self, scene, part, moves=()):
        room, game = scene.views.room, scene.views.game
        occasion = [room.picked, f"{game and game.phase} {sorted(moves)}"]
        while title := self.page.evaluate("(args) => nextSheet(...args)", occasion):
            yield Shot(scene, part, title)

    def _neighbours_sheets(self, scene):
        """A scene is one seat's. Another may have a move, and so a sheet, that has not come up yet."""
        for seat in scene.views.room.players:
            commands = ({**offer.command, "at": None} for offer in scene.views.of(seat).offers)
            if moves := {f"{scene.views.room.picked} {command}" for command in commands} - self._moves_met:
                self._moves_met |= moves
                self._project(scene.views, seat, scene.times[0], next(self._takes))
                yield from self._sheets(replace(scene, viewer=seat), 1, moves)

    def _parts(self, scene):
        take = next(self._takes)
        if scene.is_beat and scene.before.game:
            self._project(scene.before, scene.viewer, scene.before.room.show.quiet_at, take)
        for part, time in enumerate(scene.times, 1):
            tabs = self._project(scene.views, scene.viewer, time, take)
            yield part
        if tabs and not scene.is_beat:
            for index in range(1, tabs - 1):  # the last is the chat, the same everywhere
                self.page.evaluate("openTab", index)
                yield index + 1
            if scene.name in WITH_CARD_HELD:
                self.page.evaluate("holdCard()")
                yield tabs
            if not scene.views.game:  # a new take does not restart the lobby
                self.page.evaluate("openTab", 0)

    def _project(self, views, viewer, time, take):
        view = render(views.of(viewer), self.lang).decode()
        return self.page.evaluate("(args) => project(...args)", [view, time, take])

    def picture(self):
        """Of a `painted` page. Playwright's own screenshot spends most of its time compressing."""
        taken = self._devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})
        return Image.open(BytesIO(b64decode(taken["data"])))

    def layout_faults(self, shot):
        return self.page.evaluate(
            "(page) => layoutFaults(page)", {"isScreen": self.is_screen, "isStill": not shot.scene.is_beat}
        )

    def accessibility_faults(self, shot):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        return self.page.evaluate("accessibilityFaults", shot.is_main_page)
