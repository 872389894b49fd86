import pytest
from msgspec.structs import replace

from igroteka.engine import Refusal
from igroteka.rooms import claims, limits, seating, tokens
from igroteka.rooms.seating import seat_named
from tests.games.play import NAMES
from tests.rooms.party import Party, four, refused


def test_the_first_to_join_is_the_host_and_everyone_looks_different():
    party = Party(*NAMES)
    room = party.view().room
    assert room.host == party.id("Anna")
    assert len({player.look for player in room.players}) == 16
    with refused("room_full"):
        party.join("Seventeenth")
    with refused("room_full"):
        party.do("Anna", "add_bot")


@pytest.mark.parametrize(
    "twin",
    [
        "ёжик й",
        "ЁЖИК Й",
        " Ёжик   й ",
        "Ёжикй",
        "ежик й",
        "Е\u0308жик и\u0306",
        "Ё\u200bжик\u2060 й",
        "Ёжик\u3164й\ufe0f",
    ],
)
def test_a_name_is_taken_in_any_case_or_form_and_never_claims_the_seat(twin):
    party = Party("Ёжик й")
    with refused("name_taken"):
        party.join(twin)


def test_namesakes_that_a_stored_room_seats_are_each_found_by_their_own_spelling():
    room = Party("Лёша", "Оля").room
    room = replace(room, seats=(room.seats[0], replace(room.seats[1], name="Леша")))
    assert [seat_named(room, name).name for name in ("лёша", "леша")] == ["Лёша", "Леша"]


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u200d", "\u3164", "\u2800", "\x00\n", "\u202e"])
def test_a_name_with_nothing_to_see_is_refused(name):
    with refused("name_empty"):
        Party(name)


@pytest.mark.parametrize(
    "name", ["Ёжик 🦔", "O'Neil", "<b>x</b>", "Ш" * 20, "{name}", "👨\u200d👩\u200d👧", "=1+1"]
)
def test_odd_names_are_kept_as_typed_in_views_and_notices(name):
    party = Party("Anna", name)
    assert party.view().room.players[1].name == name
    party.do(name, "leave")
    assert party.view().room.notices[-1].text.en == f"{name} has left the room"


def test_a_name_of_21_characters_is_refused():
    with refused("name_too_long"):
        Party("Ш" * 21)


def test_the_same_key_gets_the_same_seat_even_in_a_locked_room():
    party = Party()
    party.join("Anna", key="annas-key")
    party.do("Anna", "lock", locked=True)
    party.join("Anna again", key="annas-key")
    assert [seat.name for seat in party.room.seats] == ["Anna"]
    with refused("room_locked"):
        party.join("Boris")
    with refused("room_locked"):
        seating.add_screen(party.room, "token")


def test_screens_have_a_limit():
    room = Party().room
    for number in range(limits.SCREENS):
        room = seating.add_screen(room, str(number))
    with refused("too_many_screens"):
        seating.add_screen(room, "one more")


def test_a_removed_players_token_stays_dead_when_they_join_again():
    party = Party("Anna")
    party.join("Boris", key="boris-key")
    old = tokens.digest(tokens.token_for(party.room, party.id("Boris"), "boris-key"))
    party.do("Anna", "remove", player=party.id("Boris"))
    party.join("Boris", key="boris-key")
    with refused("bad_token"):
        tokens.identify(party.room, old)


def test_a_leaving_host_passes_the_room_to_a_person_who_is_online():
    party = Party("Anna")
    party.do("Anna", "add_bot")
    party.join("Boris")
    party.join("Vera")
    party.drop("Boris")
    party.do("Anna", "leave")
    assert party.room.host == party.id("Vera")


def test_an_emptied_room_takes_its_next_guest_as_host():
    party = four().start_talk()
    for name in ("Anna", "Boris", "Vera", "Gleb"):
        party.do(name, "leave")
    party.join("Dasha")
    assert party.room.host == party.id("Dasha")


def test_after_45_seconds_away_another_player_may_take_over_as_host():
    party = four().start_talk()
    party.drop("Anna")
    party.wait(seconds=44)
    assert not party.offers("Boris", "take_over")
    party.wait(seconds=1)
    party.do("Boris", "take_over")
    assert (party.room.host, party.offers("Vera", "take_over")) == (party.id("Boris"), [])


def test_a_host_who_comes_back_stays_host():
    party = four()
    everyone = party.room.online
    party.drop("Anna")
    party.wait(seconds=60)
    party.set_online(everyone)
    with refused("not_on_offer"):
        party.do("Boris", "take_over")


def ask_for_seat(party, name, key="another-browser"):
    party.change(lambda room, moment: claims.ask_for_seat(room, name, key, moment))
    return tokens.digest(tokens.token_for(party.room, party.id(name), key))


@pytest.mark.parametrize(
    ("claimant", "online", "advice"),
    [
        ("Vera", ["Anna"], "Show the number to the host"),
        ("Anna", ["Boris"], "Show the number to any player"),
        ("Vera", ["Boris"], "The host is offline"),
        ("Vera", ["Vera"], "Nobody is online"),
        ("Anna", [], "Nobody is online"),
    ],
)
def test_whoever_asks_for_a_seat_is_told_who_can_answer_now(claimant, online, advice):
    party = four()
    party.do("Anna", "add_bot")
    party.set_online({party.id(name) for name in online})
    pending = ask_for_seat(party, claimant)
    with pytest.raises(Refusal) as refusal:
        tokens.identify(party.room, pending)
    assert advice in refusal.value.message.en


def test_a_claim_is_withdrawn_only_by_whoever_made_it():
    party = four()
    veras, boris_own = ask_for_seat(party, "Vera"), party.room.seat(party.id("Boris")).entry.token
    ask_for_seat(party, "Boris")
    with refused("bad_token"):
        claims.withdraw(party.room, boris_own)
    assert [claim.player for claim in claims.withdraw(party.room, veras).claims] == [party.id("Boris")]


def test_a_seat_is_taken_back_once_the_host_approves_and_the_table_is_told():
    party = four().start_talk()
    old, card = party.room.seat(party.id("Vera")).entry.token, party.view("Vera").me
    new = ask_for_seat(party, "Vera")
    with refused("claim_pending"):
        tokens.identify(party.room, new)
    assert not party.offers("Boris", "approve")
    party.do("Anna", "approve")
    assert party.view(tokens.identify(party.room, new)).me == card
    assert "Vera" in party.view().room.notices[-1].text.ru
    with refused("bad_token"):
        tokens.identify(party.room, old)


def test_the_hosts_own_seat_is_approved_by_another_player():
    party = four()
    new = ask_for_seat(party, "Anna")
    assert not party.offers("Anna", "approve")
    party.do("Gleb", "approve")
    assert tokens.identify(party.room, new) == party.room.host


def test_approving_one_request_never_lets_in_a_later_one():
    party = four()
    ask_for_seat(party, "Vera")
    (approval,) = party.offers("Anna", "approve")
    ask_for_seat(party, "Vera", key="an-impostor")
    with refused("not_on_offer"):
        party.send("Anna", approval.command)


@pytest.mark.parametrize(
    "end", [lambda party: party.do("Vera", "deny"), lambda party: party.wait(seconds=300)]
)
def test_a_request_that_is_denied_or_ignored_lapses(end):
    party = four()
    new = ask_for_seat(party, "Vera")
    end(party)
    with refused("bad_token"):
        tokens.identify(party.room, new)


def test_a_room_that_its_last_person_leaves_locked_opens_again():
    party = Party("Anna")
    party.do("Anna", "add_bot")
    party.do("Anna", "lock", locked=True)
    party.do("Anna", "hide_code", hidden=True)
    party.do("Anna", "leave")
    assert not party.view().room.code_hidden
    party.join("Boris")
    assert party.room.host == party.id("Boris")


def test_a_node_whose_last_player_leaves_is_forgotten():
    party = Party("Anna")
    party.do("Anna", "leave")
    assert party.room.presence == {}


def test_a_request_for_a_seat_goes_with_the_seat():
    party = four()
    ask_for_seat(party, "Vera")
    party.do("Vera", "leave")
    assert (party.view().room.claims, party.offers("Anna", "approve")) == ([], [])
