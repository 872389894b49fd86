"""On a shared sofa, a neighbour's glance learns nothing."""

from functools import partial
from io import BytesIO

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.evening import start_talk
from tests.browser.party import unpainted
from tests.browser.spy_table import (
    NAMES,
    Player,
    holding_the_card,
    open_card,
    spy_and_civilians,
    wait_to_settle,
)

# Of 255. The two phones differ in their owners' tokens and names, and in the letters on the card.
NEAR_EQUAL = 3

# The box and the colours of everything but the owner's name and token.
LAYOUT = """() => [...document.querySelectorAll(".phone *, .sheet *")]
  .filter((part) => !part.closest(".top-bar-me, [role=timer], .spy-card-form > *"))
  .map((part) => {
    const { y, height, width } = part.getBoundingClientRect();
    const { color, backgroundColor } = getComputedStyle(part);
    return [part.className, part.disabled, y, height, width, color, backgroundColor];
  })"""
OWN_EMBLEM = """() => {
  const [, path] = document.querySelector(".top-bar-me .icon").style.webkitMaskImage.split('"');
  return new URL(path, location).href;
}"""


@pytest.fixture
def neighbours(party):
    """The spy and a civilian in the talk. Neither is the host, whose phone has more controls."""
    seats = party.seats(*NAMES)
    talk = partial(start_talk, seats, round_seconds=1800)  # "first question" stays for the whole test
    talk()
    while seats[0].view()["me"]["card"]["spy"]:
        seats[0].do("to_lobby")
        talk()
    spy, civilians = spy_and_civilians(
        Player(name, None, seat) for name, seat in zip(NAMES, seats, strict=True)
    )
    pair = spy, civilians[-1]
    for player in pair:
        player.page = party.phone(player.seat)
    return pair


def glance(page):
    wait_to_settle(page)
    page.evaluate("document.fonts.ready")
    # Playwright scrolls to what it taps, and not always by the same amount.
    page.evaluate(
        "() => document.querySelectorAll('.phone *, .sheet *').forEach((part) => part.scrollTo(0, 0))"
    )
    picture = Image.open(BytesIO(page.screenshot()))
    return page.evaluate(LAYOUT), ImageStat.Stat(picture.convert("RGB")).mean


def assert_alike(glances):
    (spy_layout, spy_light), (layout, light) = glances
    assert spy_layout == layout
    assert spy_light == pytest.approx(light, abs=NEAR_EQUAL)


def files_fetched_by(page):
    """A set that fills from a fresh start on."""
    files = set()
    page.on("request", lambda request: "/api/" in request.url or files.add(request.url))
    page.reload()
    page.wait_for_selector(".phone")
    return files


def test_the_spys_phone_looks_like_any_other(neighbours):
    spy, civilian = neighbours
    pages = [spy.page, civilian.page]
    spys_files, files = map(files_fetched_by, pages)
    assert_alike(glance(page) for page in pages)

    held = []
    for page, role in zip(pages, ("Шпион", civilian.card["role"]), strict=True):
        with holding_the_card(page) as card:
            expect(card).to_contain_text(role)
            held.append(glance(page))
    assert_alike(held)

    emblems = {page.evaluate(OWN_EMBLEM) for page in pages}
    assert emblems <= spys_files | files
    assert spys_files - emblems == files - emblems

    location = civilian.card["location"]["name"]
    for player in neighbours:
        player.tap("Назвать локацию", location)
    assert_alike(glance(page) for page in pages)

    civilian.tap("Называю")
    expect(civilian.page.get_by_role("alert")).to_contain_text("Это ход шпиона")
    assert spy.seat.view()["game"]["phase"] == "talk"


def test_the_card_is_seen_only_while_held_and_heard_only_when_asked_for(party):
    seats = party.seats(*NAMES[:3])
    start_talk(seats)
    civilian = next(seat for seat in seats if not seat.view()["me"]["card"]["spy"])
    role = civilian.view()["me"]["card"]["role"]
    phone = unpainted(party.phone(civilian))
    with holding_the_card(phone) as card:
        expect(card).to_contain_text(role)
        assert role not in phone.locator("body").aria_snapshot()
    expect(open_card(phone)).to_have_count(0)
    for target, leaving in (("document", "visibilitychange"), ("window", "pagehide"), ("window", "blur")):
        with holding_the_card(phone) as card:
            phone.evaluate(f"{target}.dispatchEvent(new Event('{leaving}', {{ bubbles: true }}))")
            expect(card).to_have_count(0)

    phone.get_by_role("button", name="Озвучить карточку").dispatch_event("click")
    expect(phone.locator("[aria-live=assertive]")).to_contain_text(role)
