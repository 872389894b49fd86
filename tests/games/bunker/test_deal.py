import pytest

from igroteka.engine import OwnCard, OwnPack
from igroteka.games.bunker import BUNKER, decks
from igroteka.games.bunker.state import Settings
from igroteka.games.bunker.terms import TRAITS
from tests.games.bunker.table import BunkerTable


def office(count, notes=()):
    cards = tuple(OwnCard("profession", f"Manager {number} {{x}}", notes) for number in range(count))
    return [OwnPack("office", "bunker", "Office", cards)]


def professions(table):
    return [table.me(player).dossier["profession"] for player in table.view.inside]


@pytest.mark.parametrize(("players", "places"), [(3, 2), (4, 2), (5, 2), (7, 3), (16, 8)])
def test_there_is_a_catastrophe_and_a_shelter_with_places_for_half(players, places):
    view = BunkerTable(players).view
    assert (view.phase, view.places, len(view.inside)) == ("briefing", places, players)
    assert view.catastrophe.id in {card.id for card in decks.catastrophes()}
    assert sum(view.gauges.values()) == 9


def test_the_host_may_set_the_places_but_there_must_be_fewer_than_players():
    assert BunkerTable(6, places=5).view.places == 5
    assert BUNKER.outlook(Settings(places=5), 6, ()).obstacle is None
    assert "fewer places" in BUNKER.outlook(Settings(places=6), 6, ()).obstacle.en


def test_the_lobbys_estimate_grows_with_the_turns_to_be_played():
    short, full = (BUNKER.outlook(Settings(pace=pace), 8, ()).minutes for pace in ("short", "full"))
    assert BUNKER.outlook(Settings(), 3, ()).minutes < short < full < 60


def test_each_player_has_nine_traits_that_only_they_see():
    table = BunkerTable(6)
    dossier = table.me("Anna").dossier
    assert tuple(dossier) == TRAITS
    assert table.view.dossiers["Anna"] == {}
    for viewer in (None, "Boris"):
        assert not any(f'"{card.id}"'.encode() in table.bytes_for(viewer) for card in dossier.values())


def test_each_player_has_two_different_powers_and_about_one_hand_in_eight_is_scarlet():
    tables = [BunkerTable(16, seed=seed) for seed in range(40)]
    hands = [table.me(player).powers for table in tables for player in table.view.inside]
    assert all(len({power.id for power in hand}) == 2 for hand in hands)
    assert 0.09 < sum(any(power.scarlet for power in hand) for hand in hands) / len(hands) < 0.16


def test_no_card_repeats_at_a_table_of_sixteen():
    table = BunkerTable(16)
    ids = [table.card(player, trait) for player in table.view.inside for trait in TRAITS[:7]]
    assert len(set(ids)) == 16 * 7


def test_a_gentle_game_has_temperaments_and_no_adult_cards():
    temperaments = {card.id for card in decks.traits("temperament")}
    for seed in range(10):
        table = BunkerTable(16, seed=seed, gentle=True)
        assert {table.card(player, "orientation") for player in table.view.inside} <= temperaments
        assert not any(card.adult for it in table.state.dossiers.values() for card in it.cards.values())


def test_own_cards_mixed_with_the_box_go_to_half_the_table_and_are_neutral():
    own = [card for card in professions(BunkerTable(8, own_packs=office(20))) if "Manager" in card.text.ru]
    assert len(own) == 4
    assert all(card.aptitudes == card.tags == {} for card in own)


def test_an_own_card_helps_and_hurts_the_duties_that_the_host_named():
    table = BunkerTable(4, own_packs=office(4, ("+medicine", "-repair")), packs=["office"])
    assert [card.aptitudes for card in professions(table)] == [{"medicine": 2, "repair": -2}] * 4
    assert "{x}" in table.all_ready().reveal_next().told("revealed")[0].text.en


def test_a_pack_too_small_for_the_table_is_topped_up_and_the_host_is_told():
    table = BunkerTable(6, own_packs=office(2), packs=["office"])
    assert sum("Manager" in card.text.en for card in professions(table)) == 2
    (note,) = BUNKER.outlook(Settings(packs=("office",)), 6, office(2)).notes
    assert "profession" in note.en
    (note,) = BUNKER.outlook(Settings(packs=("office",)), 6, office(6)).notes
    assert "profession" not in note.en


def test_a_swap_draws_from_the_hosts_own_cards_while_they_last():
    table = BunkerTable(4, own_packs=office(5), packs=["office"]).hand("Anna", "swap").all_ready()
    before = {card.id for card in professions(table)}
    fresh = table.use("Anna", "swap", trait="profession").me("Anna").dossier["profession"]
    assert "Manager" in fresh.text.en
    assert fresh.id not in before
