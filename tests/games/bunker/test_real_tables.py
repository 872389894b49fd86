import pytest

from tests.games.bunker.table import DEATH, BunkerTable, at_night, sealed, selecting, voting
from tests.games.play import NotOnOffer


def test_moving_on_gives_ready_and_skips_a_reveal_without_opening_anything():
    table = BunkerTable(4).move_on()
    first, second, *_ = table.selection.order
    assert (table.move_on().selection.turn, table.view.dossiers[first]) == (second, {})


def test_a_second_tap_on_move_on_does_not_pass_the_next_player():
    table = selecting(4)
    tap = table.offers("Anna", "move_on")[0].pick()
    table.send("Anna", tap)
    with pytest.raises(NotOnOffer):
        table.send("Anna", tap)


def test_an_exiled_host_moves_on_past_a_ballot_and_the_silent_abstain():
    table = selecting(5).vote_out("Anna").to_ballot().vote(Boris="Vera").move_on()
    assert table.view.outside == ("Anna", "Vera")
    assert not table.offers("Boris", "move_on")


def test_a_passed_night_move_follows_the_event_and_a_passed_exile_does_nothing_and_keeps_the_choice():
    table = at_night().move_on()
    assert table.view.tonight.choices == {"Anna": "defend"}
    table.move_on().move_on().move_on()
    assert (table.view.night, table.me("Egor").camp.log) == (2, ())
    assert table.offers("Egor", "line")


def test_a_dead_host_still_moves_on():
    table = at_night().dice(DEATH).quiet_night()
    assert (table.view.dead, table.to_dawn().phase) == (("Anna",), "dawn")


def test_votes_for_someone_who_leaves_are_cast_again_and_the_schedule_is_redone():
    table = voting(6).hand("Anna", "cancel").use("Anna", "cancel", target="Egor")
    table.vote(Anna="Egor", Boris="Vera", Egor="Anna").leave("Egor")
    assert (table.selection.ballot.voted, table.selection.ballots) == (("Boris",), (2, 6))
    assert [power.id for power in table.me("Anna").powers] == ["cancel"]
    assert "Egor" not in table.view.dossiers


def test_a_ballot_that_a_leaver_makes_the_last_gets_the_voice_from_outside():
    table = selecting(6).vote_out("Egor").to_ballot()
    table.leave("Dasha")
    assert (table.selection.ballot.last, "Egor" in table.view.awaited) == (True, True)


def test_a_proposal_is_carried_when_the_last_to_answer_leaves():
    table = selecting(4)
    table.do("Anna", "propose", what="vote")
    table.do("Boris", "consent", agree=True)
    table.do("Vera", "consent", agree=True)
    table.leave("Gleb")
    assert table.phase == "ballot"


def test_a_leavers_duties_pass_on_and_their_place_falls_free():
    table = sealed()
    table.leave("Vera")
    assert all(view.holders and "Vera" not in view.holders for view in table.view.duties.values())
    table.all_ready().exile_does("Egor", "deliver").quiet_night()
    assert table.choices("Anna", "pay", "exile") == ["Egor"]


def test_the_council_drops_the_payment_when_its_only_helper_leaves():
    table = at_night().exile_does("Egor", "deliver").quiet_night()
    table.leave("Egor")
    assert (table.phase, table.view.night) == ("night", 2)
    assert "Egor" not in table.to_dawn().view.ending.fates


@pytest.mark.parametrize("table", [BunkerTable, selecting, voting, sealed, at_night])
def test_the_game_ends_when_everyone_has_left(table):
    table = table(4)
    for player in table.table.players:
        table.leave(player)
    assert table.outcome.players == ()


def test_a_dropped_connection_is_not_leaving():
    table = voting(4)
    table.drop("Vera")
    assert "Vera" in table.view.awaited


def test_a_latecomer_watches():
    table = voting(4)
    table.arrive("Roman")
    assert (table.me("Roman").dossier, table.offers("Roman"), "Roman" in table.view.inside) == ({}, [], False)
    before = table.state
    table.leave("Roman")
    assert table.state is before


def test_a_ballot_that_a_leaver_makes_the_last_fixes_the_places():
    table = voting(6, places=4).hand("Anna", "cave_in")
    assert table.offers("Anna", "power")
    table.leave("Egor")
    assert not table.offers("Anna", "power")


def test_the_common_task_asks_for_fewer_than_are_left_inside():
    table = at_night().tonight(volunteers=2)
    table.leave("Vera")
    assert table.view.tonight.task.needed == 1


def test_the_chronicle_spells_out_what_a_gift_and_a_night_did_to_the_gauges():
    table = sealed().all_ready().exile_does("Egor", "deliver").quiet_night()
    assert any(line.en.endswith("The result: supplies +1.") for line in table.view.news)
    for player in table.view.inside:
        table.do(player, "pay", give="supplies")
    assert any(line.en.endswith("The result: supplies −1, morale +1.") for line in table.view.news)
