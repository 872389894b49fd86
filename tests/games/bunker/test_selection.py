import pytest

from igroteka.games.bunker.terms import TRAITS
from tests.games.bunker.table import BunkerTable, selecting, voting
from tests.games.play import NotOnOffer


def test_in_turn_each_opens_one_trait_of_their_own_choice():
    table = selecting(4)
    first, second, *_ = order = table.selection.order
    with pytest.raises(NotOnOffer):
        table.do(second, "reveal", trait="health")
    table.do(first, "reveal", trait="secret")
    assert list(table.view.dossiers[first]) == ["secret"]
    assert (table.selection.spotlight.player, table.view.awaited) == (first, (second,))
    table.reveal_next().reveal_next().reveal_next()
    assert (table.selection.circle, table.selection.order) == (2, (*order[1:], first))


@pytest.mark.parametrize(
    ("players", "settings", "ballots"),
    [
        (3, {}, (4,)),
        (6, {}, (2, 4, 6)),
        (8, {}, (2, 4, 6, 7)),
        (12, {}, (2, 2, 2, 3, 4, 4)),
        (12, {"pace": "full"}, (2, 3, 4, 5, 6, 7)),
    ],
)
def test_ballots_follow_the_circles_on_the_schedule(players, settings, ballots):
    table = selecting(players, **settings)
    assert table.selection.ballots == ballots
    for circle in ballots:
        assert table.to_ballot().selection.circle == circle
        table.vote_out(table.view.inside[-1])
    assert (table.phase, len(table.view.inside)) == ("duties", table.view.places)


def test_a_ballot_takes_the_spotlight_off_the_last_speaker_who_may_be_exiled():
    table = selecting(6).to_ballot()
    table.vote_out(table.view.inside[-1])
    assert (table.phase, table.selection.spotlight) == ("reveal", None)


def test_the_speech_clock_is_on_from_ten_players_and_only_prompts():
    assert selecting(9).selection.speech is None
    table = selecting(10)
    table.wait(seconds=5)
    turn = table.reveal_next().selection.turn
    table.wait(seconds=999)
    assert (table.selection.speech, table.selection.turn) == ({"ends_at": 25_000}, turn)


def test_the_screen_hears_the_last_speaker_out_before_a_ballot_which_is_open_meanwhile():
    table = selecting(6)
    for _ in range(11):
        table.reveal_next()
    assert not table.told("last_word")
    last = table.selection.turn
    table.reveal_next()
    assert ([word.player for word in table.told("last_word")], table.phase) == ([last], "ballot")


def test_the_screen_hears_the_last_speaker_out_before_a_finding():
    table = selecting(4)
    table.expect_finding(2)
    for _ in range(4):
        table.reveal_next()
    assert (len(table.told("last_word")), len(table.told("finding"))) == (1, 1)


def test_the_one_with_the_most_votes_leaves_and_their_whole_dossier_opens():
    table = voting(5).vote(Anna="Vera", Boris="Vera", Vera="Anna", Gleb="Boris", Dasha="Gleb")
    assert table.view.outside == ("Vera",)
    assert set(table.view.dossiers["Vera"]) == set(TRAITS)
    assert len(table.view.dossiers["Anna"]) == 2


def test_votes_are_hidden_and_changeable_until_all_are_in_and_then_shown_by_name():
    table = voting(3).vote(Anna="Boris")
    assert table.choices("Anna", "vote", "target") == ["Boris", "Vera"]
    before = table.seen_by(None, "Boris", "Vera")
    assert table.vote(Anna="Vera").seen_by(None, "Boris", "Vera") == before
    assert not table.me("Vera").ballot.closes
    assert table.vote(Boris="Vera").me("Vera").ballot.closes
    (tally,) = table.vote(Vera="Anna").told("tally")
    assert [(v.voter, v.target) for v in tally.votes] == [
        ("Anna", "Vera"),
        ("Boris", "Vera"),
        ("Vera", "Anna"),
    ]


def test_a_tie_sends_nobody_out_and_gives_another_circle():
    table = voting(6).tie()
    assert (table.view.outside, table.phase) == ((), "reveal")
    assert (table.selection.circle, table.selection.ballots) == (3, (3, 5, 7))


def test_a_ballot_says_when_it_follows_a_tie_or_another_ballot():
    assert voting(6).tie().to_ballot().told("ballot")[-1].text.en.startswith("After the tie")
    crowd = selecting(12).vote_out("Anna").told("ballot")
    assert [ballot.text.en.split(":")[0] for ballot in crowd] == [
        "The ballot",
        "Another ballot, with no circle first",
    ]


def test_the_schedule_promises_no_circle_that_there_are_no_cards_for():
    table = voting(6)
    for _ in range(6):
        table.tie()
    assert (table.selection.circle, table.selection.ballots) == (8, (8, 9, 9))


def test_after_a_tie_with_nothing_left_to_open_the_table_votes_again():
    table = voting(3)
    for _ in range(6):
        table.tie()
    assert (table.phase, table.selection.circle, table.selection.ties) == ("ballot", 9, 6)
    assert table.choices("Anna", "propose", "what") == ["lot"]


def test_from_the_third_tie_a_lot_may_be_drawn_among_the_leaders():
    table = voting(4).tie().tie()
    assert "lot" not in table.choices("Anna", "propose", "what")
    table.to_ballot().vote(Anna="Vera", Boris="Gleb", Vera="Gleb", Gleb="Vera").agree_to("lot")
    assert table.view.outside in (("Vera",), ("Gleb",))
    assert table.told("exiled")[0].by_lot


def test_an_early_vote_with_everyones_consent_cuts_the_circles_before_it():
    table = selecting(6).reveal_next().agree_to("vote")
    assert (table.phase, table.selection.ballots) == ("ballot", (1, 3, 5))


@pytest.mark.parametrize("table", [selecting, voting])
def test_one_more_circle_with_everyones_consent_moves_the_ballots_back(table):
    table = table(6).agree_to("circle")
    assert (table.phase, table.selection.ballots) == ("reveal", (3, 5, 7))


def test_one_no_ends_a_proposal_and_its_author_waits_for_the_next_circle():
    table = selecting(3)
    table.do("Anna", "propose", what="vote")
    assert not table.offers("Boris", "propose")
    table.do("Boris", "consent", agree=True)
    table.do("Vera", "consent", agree=False)
    assert (table.phase, table.selection.proposal) == ("reveal", None)
    assert not table.offers("Anna", "propose")
    assert table.reveal_next().reveal_next().reveal_next().offers("Anna", "propose")


def test_silence_is_not_consent_and_a_proposal_lapses_when_the_phase_changes():
    table = selecting(3)
    table.do("Anna", "propose", what="circle")
    table.do("Boris", "consent", agree=True)
    assert table.selection.proposal.unanswered == ("Vera",)
    assert (table.to_ballot().selection.circle, table.selection.proposal) == (4, None)


def test_a_strength_that_the_group_already_has_counts_for_less():
    def medicine(*doctors):
        table = BunkerTable(10).blank()
        for doctor in doctors:
            table.give(doctor, "profession", medicine=4)
        table.all_ready().to_duties()
        if "Boris" not in table.view.duties["medicine"].holders:
            table.do("Boris", "take_duty", duty="medicine")
        return table.view.duties["medicine"].odds.chance

    assert 0 < medicine("Anna", "Boris") - medicine("Anna") < medicine("Anna") - medicine()


def last_ballot():
    """Anna, Boris and Vera for two places; Gleb and Dasha are outside."""
    return selecting(5).vote_out("Dasha").vote_out("Gleb").to_ballot()


def test_the_exiles_have_no_voice_before_the_last_ballot():
    table = selecting(5).vote_out("Dasha").to_ballot()
    assert not table.offers("Dasha", "voice")
    assert "Dasha" not in table.view.awaited


def test_at_the_last_ballot_the_exiles_together_add_one_vote():
    table = last_ballot().tie()
    assert table.view.awaited == ("Dasha", "Gleb")
    (*_, tally) = table.vote(Dasha="Boris", Gleb="Boris").told("tally")
    assert (tally.counts["Boris"], tally.exiled, tally.votes[-1].voter) == (2, "Boris", None)
    told = [line.en for line in table.view.news]
    assert "The voice from outside goes against Boris." in told
    assert any("Boris — 2 (Anna, the voice from outside)" in line for line in told)


def test_the_exiles_own_tie_casts_nothing_and_keeps_the_voice():
    table = last_ballot().vote(Dasha="Boris", Gleb="Vera").tie()
    assert table.selection.tally.exiled is None
    assert any("The exiles do not agree" in line.en for line in table.view.news)
    assert table.to_ballot().selection.ballot.voice


def test_the_voice_is_spent_once_it_enters_a_tally_even_against_a_shield():
    table = last_ballot().hand("Boris", "shield").use("Boris", "shield").vote(Dasha="Boris", Gleb="Boris")
    table.vote(Anna="Vera", Boris="Anna", Vera="Anna")
    assert table.selection.tally.votes[-1].void == "shielded"
    assert table.to_ballot().view.awaited == ("Anna", "Boris", "Vera")


def test_ties_count_only_in_a_row():
    table = selecting(6).tie().tie().vote_out("Egor").tie()
    assert table.selection.ties == 1
    assert "lot" not in table.choices("Anna", "propose", "what")


def test_where_no_vote_counted_the_lot_spares_the_shielded():
    table = selecting(3).tie().tie().to_ballot().hand("Anna", "shield").hand("Boris", "shield")
    table.use("Anna", "shield").use("Boris", "shield").vote(Anna="Vera", Boris="Vera", Vera="Anna")
    assert table.state.floor.tied == ("Vera",)
    assert table.agree_to("lot").view.outside == ("Vera",)
