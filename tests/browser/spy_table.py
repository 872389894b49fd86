"""Four phones at a match of Spy, and what a player does with one."""

import json
from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import Page, expect

from tests.browser.party import tap, unpainted
from tests.serving import Client

NAMES = ("Аня", "Боря", "Вера", "Глеб")


@dataclass
class Player:
    """The page is what is played. The seat is only asked what is true, and told to skip beats."""

    name: str
    page: Page
    seat: Client

    @classmethod
    def joining(cls, party, name):
        page = unpainted(party.phone(name))
        (kept,) = json.loads(page.evaluate("localStorage['igroteka:passes']"))
        return cls(name, page, Client(party.watcher.url, party.code, kept["token"]))

    @property
    def card(self):
        return self.seat.view()["me"]["card"]

    @property
    def is_awaited(self):
        view = self.seat.view()
        return view["me"]["id"] in view["game"]["awaited"]

    def tap(self, *labels):
        for label in labels:
            # Playwright would find the page still deaf to taps, and back off for longer than that lasts.
            self.page.get_by_role("button", name=label, exact=True).last.wait_for()
            wait_to_settle(self.page)
            tap(self.page, label)

    def accuse(self, suspect):
        self.tap("Обвинить", suspect.name, "Обвиняю")

    def name_location(self, location):
        self.tap("Назвать локацию", location, "Называю")


def wait_to_settle(page):
    page.wait_for_function("() => !document.querySelector('.unsettled')")


def spy_and_civilians(players):
    spy, *civilians = sorted(players, key=lambda player: not player.card["spy"])
    return spy, civilians


def open_card(page):
    return page.locator(".spy-card-form")


@contextmanager
def holding_the_card(page):
    page.locator(".spy-card").hover()
    page.mouse.down()
    expect(open_card(page)).to_be_visible()
    yield open_card(page)
    page.mouse.up()
