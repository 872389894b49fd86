from collections import Counter

import pytest

from igroteka.engine import OwnCard, OwnPack
from igroteka.games.spy import SPY
from igroteka.games.spy.locations import built_in_packs, own_locations, pool
from igroteka.games.spy.state import Settings
from tests.games.spy.table import SpyTable, talking


def office(rooms, roles=("Intern", "Boss")):
    return OwnPack(
        "office", "spy", "Office", tuple(OwnCard("location", f"Room {n}", roles) for n in range(rooms))
    )


@pytest.mark.parametrize("size", [3, 12])
def test_everyone_but_the_spy_knows_the_place_and_has_a_role_of_their_own(size):
    table = SpyTable(size)
    cards = [table.me(player).card for player in table.civilians]
    assert len(cards) == size - 1
    assert {card.location.id for card in cards} == {table.location}
    assert len({card.role for card in cards}) == size - 1
    assert (table.me(table.spy).card.location, table.me(table.spy).card.role) == (None, None)


@pytest.mark.parametrize(
    ("size", "minutes"), [(3, 5), (4, 5), (5, 6), (6, 6), (7, 7), (8, 7), (9, 8), (10, 8), (12, 8)]
)
def test_a_larger_table_gets_a_longer_round(size, minutes):
    assert SpyTable(size).seconds_left == minutes * 60


def test_the_clock_starts_when_the_last_player_has_seen_their_card():
    table = SpyTable(3, round_seconds=100)
    table.do("Anna", "ready")
    table.do("Boris", "ready")
    table.wait(seconds=500)
    assert (table.phase, table.view.clock, table.view.awaited) == ("deal", {"left": 100_000}, ("Vera",))
    table.do("Vera", "ready")
    assert (table.phase, table.view.clock) == ("talk", {"ends_at": 600_000})


def test_the_host_moves_on_past_a_missing_ready():
    table = SpyTable()
    table.do("Anna", "move_on")
    assert table.phase == "talk"


def test_the_spy_the_first_asker_and_the_answer_are_drawn_anew_and_evenly():
    spies, places, repeats, spy_asks_first = Counter(), Counter(), 0, 0
    for seed in range(30):
        table, last = SpyTable(4, seed=seed, rounds=20), None
        for _ in range(20):
            spies[table.spy] += 1
            places[[place.id for place in table.view.locations].index(table.location) // 6] += 1
            repeats += table.spy == last
            spy_asks_first += table.spy == table.view.order[0]
            last = table.spy
            table.play_round()
    for quarter in (*spies.values(), *places.values(), repeats, spy_asks_first):
        assert 110 < quarter < 190


def test_a_played_location_gives_way_to_a_fresh_one():
    table = SpyTable()
    before, played = {place.id for place in table.view.locations}, table.location
    table.play_round()
    after = {place.id for place in table.view.locations}
    assert (len(before), len(after), before - after) == (24, 24, {played})


def test_a_played_location_stays_away_in_later_matches_until_the_pack_runs_out():
    seen, played = {}, []
    for match in range(9):
        table = SpyTable(seed=match, seen=seen, rounds=1)
        assert not set(played) & {place.id for place in table.view.locations}
        played.append(table.location)
        seen = table.seen


def test_when_the_chosen_pack_runs_out_the_longest_ago_played_comes_back():
    table = SpyTable(rounds=20, packs=["everyday"])
    played = []
    for _ in range(7):
        assert not set(played) & {place.id for place in table.view.locations}
        played.append(table.location)
        table.play_round()
    listed = {place.id for place in table.view.locations}
    assert (len(listed), listed & set(played)) == (24, {played[0]})


def test_an_own_pack_plays_alone_and_its_few_roles_repeat():
    table = SpyTable(6, own_packs=[office(12)], packs=["office"])
    assert {place.name.en for place in table.view.locations} == {f"Room {n}" for n in range(12)}
    assert {table.me(player).card.role.ru for player in table.civilians} == {"Intern", "Boss"}


def test_an_own_location_may_have_no_roles():
    table = SpyTable(own_packs=[office(12, roles=())], packs=["office"])
    assert {table.me(player).card.role for player in table.civilians} == {None}


def test_a_short_pack_is_topped_up_and_the_host_is_told():
    table = SpyTable(own_packs=[office(4)], packs=["office"])
    names = [place.name.en for place in table.view.locations]
    assert (len(names), sum(name.startswith("Room ") for name in names)) == (10, 4)
    (note,) = SPY.outlook(Settings(packs=("office",)), 4, [office(4)]).notes
    assert "6 more" in note.en


def test_in_a_mix_a_short_own_pack_is_listed_whole_and_a_long_one_leaves_room_for_others():
    def listed(size, seed):
        table = SpyTable(seed=seed, own_packs=[office(size)], packs=["office", *built_in_packs()])
        return sum(place.name.en.startswith("Room ") for place in table.view.locations)

    assert {listed(4, seed) for seed in range(10)} == {4}
    assert all(12 <= listed(30, seed) < 24 for seed in range(10))


def test_an_own_location_replaces_the_built_in_one_of_that_name():
    ours = OwnPack("ours", "spy", "Ours", (OwnCard("location", "больница"),))
    for seed in range(10):
        table = SpyTable(seed=seed, own_packs=[ours], packs=["ours", "everyday"])
        assert "hospital" not in {place.id for place in table.view.locations}


def test_an_own_location_replaces_the_built_in_one_even_when_typed_without_dots():
    own = own_locations([OwnPack("ours", "spy", "Ours", (OwnCard("location", "Звездолет"),))])
    assert [place.name.ru for place in pool(Settings(), own) if "Звездол" in place.name.ru] == ["Звездолет"]


def test_a_latecomer_watches_and_is_dealt_in_from_the_next_round():
    table = talking(3)
    table.arrive("Late")
    assert (table.me("Late").card, table.offers("Late"), "Late" in table.view.scores) == (None, [], False)
    assert table.me("Late").joins_next
    table.play_round()
    assert table.me("Late").card
    assert table.view.scores["Late"] == 0


def test_a_thirteenth_player_keeps_watching():
    table = talking(12)
    table.arrive("Late")
    assert not table.me("Late").joins_next
    table.play_round()
    assert (len(table.view.order), table.me("Late").card) == (12, None)


@pytest.mark.parametrize("who", ["spy", "civilian"])
def test_whoever_leaves_the_round_is_dealt_again_without_points(who):
    table = talking(5)
    table.leave(table.spy if who == "spy" else table.civilians[0])
    assert (table.phase, table.view.round, len(table.view.order)) == ("deal", 1, 4)
    assert set(table.view.scores.values()) == {0}
    assert table.events[-1].again


def test_below_three_players_the_match_waits_for_a_third():
    table = talking(3)
    table.leave("Vera")
    assert (table.phase, table.view.players_needed, table.me("Anna").card) == ("deal", 1, None)
    assert table.offers("Anna") == []
    table.arrive("Late")
    assert table.all_ready().phase == "talk"


def test_a_table_that_shrinks_below_seven_goes_on_with_one_spy():
    table = talking(7, spies=2)
    table.leave("Gleb")
    assert len(table.spies) == table.view.spy_count == 1
