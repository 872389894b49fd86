import pytest
from msgspec.structs import replace

from igroteka.games.bunker import decks
from igroteka.games.bunker.cards import Answer
from igroteka.games.bunker.faces import Bargain, Swing
from tests.games.bunker.table import BunkerTable, selecting


@pytest.fixture
def deck(monkeypatch):
    """Stack the findings: each is given by its effects, and costs safety or morale to answer."""

    def stack(*effects, gain="supplies"):
        model = decks.findings()[0]
        answers = tuple(Answer(model.title, model.title, cost, gain) for cost in ("safety", "morale"))
        blank = replace(model, tags={}, gauges={}, places=0, answers=answers, adult=False)
        cards = [replace(blank, id=f"finding{number}", **effect) for number, effect in enumerate(effects)]
        monkeypatch.setattr(decks, "findings", lambda: cards)

    return stack


def at_council(players=4):
    table = selecting(players).expect_finding(2).to_duties().all_ready().quiet_night()
    return table.set_gauges(3, 3, 3)


def answer(table, *options):
    for voter, option in zip(table.view.inside, options, strict=True):
        table.do(voter, "answer", option=option)
    return table


@pytest.mark.parametrize("players", [3, 8, 16])
def test_two_or_three_findings_come_out_and_one_turns_a_flaw_into_an_asset(players):
    for seed in range(3):
        table = BunkerTable(players, seed=seed).all_ready().to_duties()
        cards = [finding.card for finding in table.state.findings.values()]
        redeeming = [
            c for c in cards if any(decks.tags()[t].flaw and worth > 0 for t, worth in c.tags.items())
        ]
        assert (len(table.told("finding")) in (2, 3), len(redeeming)) == (True, 1)


def test_a_finding_makes_a_weak_card_that_was_held_back_worth_opening(deck):
    deck({"tags": {"loud": 2}})
    table = selecting(4).shelter_with(tags={"loud": -1}).give("Anna", "profession", tags=("loud",))
    table.expect_finding(2, redeems=True)
    assert table.reveal_next().view.counts["loud"].worth == -1
    assert table.to_ballot().view.profiles["Anna"].worth == 2
    assert table.view.findings[0].effects[0].en == "What counts now: noise +2 (was −1)."


def test_a_finding_moves_a_gauge_at_once(deck):
    deck({"gauges": {"supplies": -1}})
    assert selecting(4).expect_finding(2).to_ballot().gauges == (2, 3, 3)


def test_a_finding_takes_a_place_away_and_adds_a_ballot_without_putting_off_the_one_that_is_due(deck):
    deck({"places": -1})
    table = selecting(6).expect_finding(2).to_ballot()
    assert (table.view.places, table.selection.ballots) == (2, (2, 4, 5, 6))


def test_a_finding_that_would_break_the_limits_on_places_or_change_nothing_is_not_drawn(deck):
    deck({"places": -1}, {"places": 1}, {"gauges": {"morale": 1}}, {"gauges": {"safety": -1}})
    for seed in range(5):
        table = selecting(3, seed=seed).set_gauges(3, 3, 5).expect_finding(2).to_ballot()
        assert table.view.unanswered == ("finding3",)


def test_a_finding_tells_the_worths_that_it_changes_from_those_that_held_already(deck):
    deck({"tags": {"loud": -1}, "gauges": {"morale": -1}}, {"tags": {"loud": -1, "medic": 2}})
    for seed in range(5):
        table = selecting(4, seed=seed).shelter_with(tags={"loud": -1}).expect_finding(2).to_ballot()
        assert [effect.en for effect in table.view.findings[0].effects] == [
            "What counts now: healing +2.",
            "What still counts: noise −1.",
        ]


def test_a_finding_never_weakens_a_worth_that_its_story_agrees_with(deck):
    deck({"tags": {"medic": 1, "loud": -1, "strong": -1}})
    table = selecting(4).shelter_with(tags={"medic": 2, "loud": -2, "strong": 2})
    view = table.expect_finding(2).to_ballot().view
    assert {tag: count.worth for tag, count in view.counts.items()} == {"medic": 2, "loud": -2, "strong": -1}
    assert [effect.en for effect in view.findings[0].effects] == [
        "What counts now: strength −1 (was +2).",
        "What still counts: healing +2, noise −2.",
    ]


def test_a_finding_that_an_early_vote_would_skip_comes_out_first():
    table = selecting(6).expect_finding(2).expect_finding(4).agree_to("vote")
    assert [event.__struct_config__.tag for event in table.events[-2:]] == ["finding", "ballot"]
    assert len(table.view.findings) == 1


def test_a_finding_that_an_early_end_would_skip_comes_out_first():
    table = selecting(3).expect_finding(4)
    table.leave("Vera")
    assert (table.phase, len(table.view.findings), table.view.places) == ("duties", 1, 2)


def test_the_council_answers_a_finding_and_either_answer_costs_and_gives(deck):
    deck({"tags": {"medic": 1}})
    assert [option.about.en for option in at_council().view.council.options] == [
        "Cost: safety −1. In return: supplies +1.",
        "Cost: morale −1. In return: supplies +1.",
    ]
    assert answer(at_council(), "0", "0").gauges == (4, 2, 3)
    table = answer(at_council(), "1", "1")
    assert (table.gauges, table.view.unanswered, table.view.night) == ((4, 3, 2), (), 2)


@pytest.mark.parametrize(("gauges", "is_even"), [((3, 0, 0), True), ((3, 3, 3), False)])
def test_an_answer_whose_gain_pays_its_cost_says_that_nothing_moved(deck, gauges, is_even):
    deck({"tags": {"medic": 1}})
    table = answer(at_council().set_gauges(*gauges), "0", "0")
    told = table.state.chronicle.chapters[1].entries[-1].text.en
    assert (table.gauges == gauges, told.endswith("the gauges stay as they were.")) == (is_even, is_even)


def test_an_answer_can_improve_a_duty(deck):
    deck({"tags": {"medic": 1}}, gain="medicine")
    table = at_council()
    before = table.view.duties["medicine"].odds.chance
    assert table.view.council.options[0].bargain.reward == Swing("medicine", before, before + 10)
    assert answer(table, "0", "0").view.duties["medicine"].odds.chance == before + 10
    told = [entry.text.en for entry in table.state.chronicle.chapters[1].entries]
    assert told[-1].endswith("The result: safety −1, +10% to the duty of medicine.")


def test_the_chronicle_says_what_a_finding_changed(deck):
    deck({"places": -1})
    selection = selecting(6).expect_finding(2).to_ballot().state.chronicle.chapters[0]
    assert [entry for entry in selection.entries if entry.text.en.endswith("Places now: 2.")]


@pytest.mark.parametrize(
    ("gauges", "bargain", "after"),
    [
        ((3, 3, 3), Bargain(Swing("safety", 3, 2), Swing("supplies", 3, 4)), (4, 2, 3)),
        ((5, 3, 3), Bargain(Swing("safety", 3, 2), Swing("supplies", 5, 5)), (5, 2, 3)),
        ((1, 0, 3), Bargain(Swing("morale", 3, 2), Swing("supplies", 1, 2)), (2, 0, 2)),
        ((3, 0, 1), Bargain(Swing("supplies", 3, 2), Swing("supplies", 2, 3)), (3, 0, 1)),
        ((0, 0, 0), Bargain(None, Swing("supplies", 0, 1)), (1, 0, 0)),
    ],
)
def test_the_council_is_shown_what_an_answer_will_really_cost(deck, gauges, bargain, after):
    deck({"tags": {"medic": 1}})
    table = at_council().set_gauges(*gauges)
    assert table.view.council.options[0].bargain == bargain
    assert answer(table, "0", "0").gauges == after
    assert bool(table.view.wounded) == (bargain.price is None)


def test_with_no_agreement_a_finding_comes_back_the_next_night(deck):
    deck({"tags": {"medic": 1}})
    table = answer(at_council(), "0", "1")
    assert (table.gauges, table.view.night) == ((3, 3, 3), 2)
    assert table.quiet_night().view.council.finding.id == "finding0"


def test_a_finding_still_open_at_dawn_costs_more_than_either_answer_and_the_council_is_warned(deck):
    deck({"tags": {"medic": 1}})
    table = at_council().move_on().quiet_night().move_on().quiet_night().set_gauges(3, 3, 3)
    assert "last council" in table.view.council.warning.en
    assert (table.move_on().phase, table.gauges) == ("dawn", (3, 2, 2))
