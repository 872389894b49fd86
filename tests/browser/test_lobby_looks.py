import pytest

from tests.browser.evening import play_a_match
from tests.browser.looks import flaws
from tests.browser.party import LAPTOP, TELEVISION

WIDE_NAMES = ["Ш" * 19 + letter for letter in "ШЩЖЮМФЫДЦWMOQGDH"]


@pytest.fixture
def host(party):
    """Of a full room of the widest names, after a game."""
    seats = party.seats(*WIDE_NAMES[:4])
    play_a_match(seats)
    seats[0].do("to_lobby")
    party.seats(*WIDE_NAMES[4:])
    seats[0].do("say", channel="all", text="Ш" * 500)
    return seats[0]


@pytest.mark.parametrize(("size", "lang"), [(LAPTOP, "ru"), (TELEVISION, "en")])
def test_a_full_lobby_fits_the_screen(party, host, size, lang):
    assert flaws(party.screen(size, lang)) == []


def test_a_full_lobby_fits_the_hosts_small_phone(party, host):
    phone = party.phone(host)
    for tab in phone.get_by_role("tab").all():
        tab.click()
        assert flaws(phone) == []
    phone.get_by_role("button", name="Меню").click()
    assert flaws(phone) == []


def test_the_front_page_fits_a_small_phone(party):
    phone = party.device()
    phone.goto("/")
    phone.wait_for_selector("form")
    assert flaws(phone) == []
