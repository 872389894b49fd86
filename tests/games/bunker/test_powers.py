import pytest

from igroteka.games.bunker import decks
from igroteka.games.bunker.selection.scarlet import SCARLET
from igroteka.games.bunker.terms import TRAITS
from tests.games.bunker.table import BunkerTable, selecting, voting
from tests.games.play import NotOnOffer


def playing(card, table=None, **fields):
    return (table or selecting(4)).hand("Anna", card).use("Anna", card, **fields)


def cards(table, trait):
    return [table.card(player, trait) for player in table.view.inside]


def test_a_peek_shows_a_dossier_as_it_was_to_one_player_and_tells_the_table_whose():
    table = playing("peek", target="Boris").hand("Boris", "swap").use("Boris", "swap", trait="secret")
    assert table.me("Anna").peeked["Boris"]["secret"].id == "Boris_secret"
    assert (table.told("power")[0].player, table.told("power")[0].target) == ("Anna", "Boris")
    assert b"Boris_secret" not in table.bytes_for("Vera")


def test_what_was_peeked_at_is_added_up_for_whoever_looked_and_follows_no_hidden_change():
    table = selecting(4).give("Boris", "skill", medicine=2).give("Boris", "secret", repair=1)
    playing("peek", table, target="Boris").give("Boris", "secret", defence=3)
    known = table.me("Anna").insights["Boris"].fitness
    assert (known["medicine"], known["repair"], known["defence"]) == (2, 1, 0)
    assert (table.view.profiles["Boris"].fitness["medicine"], table.me("Vera").insights) == (0, {})
    table.rig(opened={**table.state.opened, "Boris": ("secret",)})
    known = table.me("Anna").insights["Boris"].fitness
    assert (known["medicine"], known["repair"], known["defence"]) == (2, 0, 3)


def test_a_swap_replaces_a_trait_and_open_stays_open_and_hidden_hidden():
    table = voting(4).hand("Boris", "swap").use("Boris", "swap", trait="secret")
    assert table.card("Boris", "secret") != "Boris_secret"
    assert ("secret" in table.view.dossiers["Boris"], table.told("power")[0].cards) == (False, ())
    playing("swap", table, trait="profession")
    assert (
        table.view.dossiers["Anna"]["profession"].id == table.card("Anna", "profession") != "Anna_profession"
    )
    assert [shown.was.id for shown in table.told("power")[-1].cards] == ["Anna_profession"]


def test_a_power_is_spent_once_and_lost_on_exile():
    table = selecting(5).hand("Anna", "peek", "swap").use("Anna", "peek", target="Boris")
    with pytest.raises(NotOnOffer):
        table.use("Anna", "peek", target="Vera")
    assert [power.id for power in table.me("Anna").powers] == ["swap"]
    assert table.vote_out("Anna").me("Anna").powers == ()


def test_a_shield_voids_the_votes_against_its_owner_and_their_own():
    table = playing("shield", voting(4)).vote(Anna="Boris", Boris="Anna", Vera="Anna", Gleb="Vera")
    assert [vote.void for vote in table.selection.tally.votes] == ["own_shield", "shielded", "shielded", None]
    assert table.view.outside == ("Vera",)


def test_a_cancel_voids_one_players_vote():
    table = playing("cancel", voting(4), target="Vera").vote(
        Anna="Boris", Boris="Anna", Vera="Anna", Gleb="Boris"
    )
    assert (table.selection.tally.counts, table.view.outside) == ({"Boris": 2, "Anna": 1}, ("Boris",))


def test_a_shield_and_a_cancel_are_armed_in_a_ballot_and_leave_no_trace_until_the_tally():
    table = selecting(4).hand("Anna", "shield", "cancel")
    assert not table.offers("Anna", "power")
    before = table.to_ballot().seen_by(None, "Boris")
    assert table.use("Anna", "shield").use("Anna", "cancel", target="Boris").seen_by(None, "Boris") == before
    assert (table.me("Anna").ballot.shield, table.me("Anna").ballot.cancel) == (True, "Boris")


def test_the_chronicle_says_why_a_tally_is_short_of_votes():
    table = selecting(4).hand("Anna", "shield", "cancel").to_ballot()
    table.use("Anna", "shield").use("Anna", "cancel", target="Boris")
    table.vote(Anna="Boris", Boris="Vera", Vera="Anna", Gleb="Vera")
    told = [line.en for line in table.view.news]
    at = told.index("Votes counted against: Vera — 1 (Gleb).")
    assert told[at - 2 : at] == [
        "Anna cancels Boris’s vote.",
        "Anna raises a shield: votes against them are void, and so is their own. "
        "Who took aim and missed: Vera.",
    ]


def test_when_no_vote_is_left_to_count_it_is_a_tie():
    table = playing("shield", voting(3)).vote(Anna="Boris", Boris="Anna", Vera="Anna")
    assert (table.selection.tally.counts, table.selection.ties, table.phase) == ({}, 1, "reveal")


def test_every_scarlet_card_has_its_words_and_its_effect():
    assert decks.scarlet().keys() == SCARLET.keys()


def test_the_carousel_moves_all_baggage_one_seat_and_an_open_card_stays_open():
    table = selecting(4)
    table.rig(opened=table.state.opened | {"Anna": ("baggage",)})
    playing("carousel", table)
    assert cards(table, "baggage") == ["Gleb_baggage", "Anna_baggage", "Boris_baggage", "Vera_baggage"]
    assert [player for player, shown in table.view.dossiers.items() if shown] == ["Boris"]


def test_identical_suitcases_exchange_two_players_baggage():
    table = playing("pickpocket", target="Vera")
    assert cards(table, "baggage") == ["Vera_baggage", "Boris_baggage", "Anna_baggage", "Gleb_baggage"]


def test_human_resources_redeals_the_open_professions_and_nobody_keeps_theirs():
    table = selecting(4).hand("Anna", "reshuffle")
    assert not table.reveal_next().offers("Anna", "power")
    before = cards(table.reveal_next().reveal_next(), "profession")
    after = cards(table.use("Anna", "reshuffle"), "profession")
    assert sorted(after) == sorted(before)
    assert [p for p in table.view.inside if table.card(p, "profession") == f"{p}_profession"] == [
        table.selection.turn
    ]


def test_a_redealt_profession_never_contradicts_its_new_dossier():
    table = voting(3).give("Anna", "profession", "lift_mechanic")
    table.give("Boris", "phobia", tags=("claustrophobic",)).give("Vera", "phobia", tags=("claustrophobic",))
    assert "lift_mechanic" not in cards(playing("reshuffle", table), "profession")


def test_a_second_opinion_gives_everyone_a_new_health_card():
    fresh = set(cards(playing("epidemic"), "health"))
    assert len(fresh & {card.id for card in decks.traits("health")}) == 4


def test_the_wrong_apocalypse_changes_the_catastrophe_and_what_counts():
    table = selecting(4)
    before = table.view.catastrophe.id
    assert playing("wrong_apocalypse", table).view.catastrophe.id != before
    assert table.view.counts.keys() == table.state.world.catastrophe.tags.keys()


def test_the_wrong_door_changes_the_shelter_and_its_gauges():
    table = BunkerTable(4).all_ready()
    before = table.view.shelter.id
    assert playing("moving_day", table).view.shelter.id != before
    assert table.view.gauges == table.state.world.shelter.gauges


def test_the_leaflet_upside_down_reverses_the_worth_of_every_tag():
    table = playing("upside_down", selecting(4).shelter_with(tags={"medic": 2, "loud": -1}))
    assert {tag: count.worth for tag, count in table.view.counts.items()} == {"medic": -2, "loud": 1}


@pytest.mark.parametrize(
    ("card", "places", "ballots"), [("extra_bunk", 4, (3, 6)), ("cave_in", 2, (2, 3, 5, 6))]
)
def test_a_place_appears_or_collapses_and_the_ballots_are_spread_again(card, places, ballots):
    table = playing(card, selecting(6))
    assert (table.view.places, table.selection.ballots) == (places, ballots)


def test_places_stay_at_two_or_more_and_below_the_number_inside():
    assert not selecting(3).hand("Anna", "extra_bunk", "cave_in").offers("Anna", "power")


def test_once_the_last_ballot_has_opened_the_places_are_fixed():
    table = selecting(6, places=5).hand("Anna", "cave_in")
    assert table.offers("Anna", "power")
    assert not table.to_ballot().offers("Anna", "power")
    assert not table.tie().offers("Anna", "power")


def test_a_change_of_places_during_a_ballot_clears_its_votes_and_refunds_its_powers():
    table = voting(6).hand("Boris", "shield").use("Boris", "shield").vote(Vera="Anna")
    late = table.offers("Gleb", "vote")[0].pick(target="Anna")
    playing("extra_bunk", table)
    assert (table.phase, table.selection.ballot.voted) == ("ballot", ())
    assert "everyone votes afresh" in table.told("ballot")[-1].text.en
    assert ([power.id for power in table.me("Boris").powers], table.me("Boris").ballot.shield) == (
        ["shield"],
        False,
    )
    with pytest.raises(NotOnOffer):
        table.send("Gleb", late)


def test_confession_night_opens_every_secret():
    table = playing("confession")
    assert [list(shown) for shown in table.view.dossiers.values()] == [["secret"]] * 4
    assert len(table.told("power")[0].cards) == 4


def test_the_desk_lamp_opens_a_chosen_card_of_another():
    assert list(playing("interrogation", target="Vera", trait="phobia").view.dossiers["Vera"]) == ["phobia"]


def test_cards_on_the_table_opens_two_dossiers_whose_owners_are_then_skipped():
    table = playing("duel", target="Vera")
    assert set(table.view.dossiers["Anna"]) == set(table.view.dossiers["Vera"]) == set(TRAITS)
    assert set(table.selection.order) == {"Boris", "Gleb"}


def test_the_megaphone_doubles_a_vote_in_one_tally():
    table = playing("megaphone").tie()
    assert (table.view.outside, table.selection.megaphones) == (("Boris",), ())
    assert any("Boris — 2 (Anna twice)" in line.en for line in table.view.news)


def test_friends_in_high_places_protect_another_who_still_votes():
    table = playing("patron", voting(4), target="Vera").vote(
        Anna="Vera", Boris="Vera", Gleb="Vera", Vera="Gleb"
    )
    assert (table.view.outside, table.selection.protected) == (("Gleb",), ())


def test_the_feast_turns_supplies_into_morale():
    assert playing("feast").gauges == (2, 3, 5)


def test_one_more_circle_gives_back_what_was_armed_for_the_ballot():
    table = voting().hand("Boris", "shield").use("Boris", "shield").agree_to("circle")
    assert (table.phase, [power.id for power in table.me("Boris").powers]) == ("reveal", ["shield"])


def test_a_ballot_that_is_called_off_says_that_powers_go_back_and_not_whether_any_were_played():
    armed = voting().hand("Boris", "shield").use("Boris", "shield")
    with_a_shield, without, in_a_circle = (
        table.agree_to("circle").told("motion")[-1].text.en for table in (armed, voting(), selecting())
    )
    assert with_a_shield == without
    assert "go back to their owners" in without
    assert in_a_circle == "All agree: one more circle."
