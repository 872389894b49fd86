import pytest

from tests.games.play import NotOnOffer
from tests.games.spy.table import searching, talking


def test_one_vote_against_resumes_the_talk_with_the_time_that_was_left():
    table = talking(round_seconds=300)
    table.wait(seconds=100)
    table.accuse("Anna", "Boris")
    table.wait(seconds=999)
    assert table.phase == "vote"
    table.vote("Vera", guilty=False)
    assert (table.phase, table.seconds_left) == ("talk", 200)


def test_each_player_accuses_once_a_round():
    table = talking()
    table.accuse("Anna", "Boris")
    table.vote("Vera", guilty=False)
    assert not table.offers("Anna", "accuse")
    assert table.offers("Vera", "accuse")
    table.play_round()
    assert table.all_ready().offers("Anna", "accuse")


def test_nobody_accuses_themselves():
    with pytest.raises(NotOnOffer):
        talking().accuse("Anna", "Anna")


def test_everyone_but_the_suspect_votes_and_the_accuser_counts_as_for():
    table = talking()
    table.accuse("Anna", "Boris")
    assert (set(table.view.awaited), table.view.vote.in_favour) == ({"Vera", "Gleb"}, ("Anna",))
    table.vote("Gleb", guilty=True)
    assert (table.phase, table.view.vote.in_favour) == ("vote", ("Anna", "Gleb"))
    table.vote("Vera", guilty=True)
    assert (table.phase, table.view.result.suspect) == ("result", "Boris")


def test_the_loser_of_a_race_to_accuse_keeps_their_right():
    table = talking()
    (late,) = table.offers("Vera", "accuse")
    table.accuse("Anna", "Boris")
    with pytest.raises(NotOnOffer):
        table.send("Vera", late.pick(suspect="Gleb"))
    table.vote("Gleb", guilty=False)
    table.accuse("Vera", "Gleb")


def test_a_verdict_for_one_vote_is_not_counted_in_the_next():
    table = talking()
    table.accuse("Anna", "Boris")
    (stale,) = table.offers("Gleb", "verdict")
    table.vote("Vera", guilty=False)
    table.accuse("Vera", "Anna")
    with pytest.raises(NotOnOffer):
        table.send("Gleb", stale.pick(guilty=True))


def test_the_host_moves_on_only_past_a_disconnected_voter_and_no_vote_is_filled_in():
    table = talking(5)
    table.accuse("Anna", "Boris")
    assert not table.offers("Anna", "move_on")
    table.drop("Vera")
    table.do("Anna", "move_on")
    assert (table.view.vote.passed, table.view.vote.in_favour) == (("Vera",), ("Anna",))
    assert set(table.view.awaited) == {"Gleb", "Dasha"}


def test_with_fewer_than_two_voters_the_vote_is_withdrawn_and_the_accusation_refunded():
    table = talking(3)
    table.accuse("Anna", "Boris")
    table.drop("Vera")
    table.do("Anna", "move_on")
    assert table.phase == "talk"
    assert table.offers("Anna", "accuse")


@pytest.mark.parametrize(("guilty", "phase"), [(True, "result"), (False, "deal")])
def test_a_suspects_leaving_waits_for_the_verdict(guilty, phase):
    table = talking()
    table.accuse("Anna", "Boris")
    table.leave("Boris")
    table.vote("Vera", guilty=True)
    table.vote("Gleb", guilty=guilty)
    assert table.phase == phase


def test_when_time_is_up_players_name_a_suspect_in_turn_round_and_round():
    table = searching(3)
    first, second, third = table.view.order
    assert (table.phase, table.view.awaited, table.offers(second, "accuse")) == ("final", (first,), [])
    table.accuse(first, second)
    assert table.phase == "vote"
    table.vote(third, guilty=False)
    table.do(second, "pass")
    table.do("Anna", "move_on")
    assert (table.phase, table.view.awaited) == ("final", (first,))


def test_a_final_turn_does_not_depend_on_the_right_spent_in_the_talk():
    table = talking()
    first, second, third, _ = table.view.order
    table.accuse(first, second)
    table.vote(third, guilty=False)
    table.run_out_the_clock()
    table.convict(first, second)
    assert table.phase == "result"


def test_only_the_host_ends_the_search_and_the_table_hears_how_many_had_no_turn():
    table = searching()
    table.do(table.view.order[0], "pass")
    assert not table.offers("Boris", "end_search")
    table.do("Anna", "end_search")
    announcement = table.events[-2]
    assert (table.phase, announcement.host, announcement.without_turn) == ("result", "Anna", 3)


def test_with_two_spies_a_conviction_survives_one_vote_against_but_not_two():
    for against, phase in ((1, "result"), (2, "talk")):
        table = talking(7, spies=2)
        table.accuse("Anna", "Boris")
        for index, voter in enumerate(table.view.awaited):
            if table.phase == "vote":
                table.vote(voter, guilty=index >= against)
        assert table.phase == phase


def test_a_vote_withdrawn_in_the_final_search_refunds_the_turn_and_not_the_accusation_made_in_the_talk():
    table = talking(3)
    first, second, third = table.view.order
    table.accuse(first, second)
    table.vote(third, guilty=False)
    table.run_out_the_clock().accuse(first, second)
    table.drop(third)
    table.do("Anna", "move_on")
    assert (table.view.search.turn, table.view.have_accused) == (first, (first,))
