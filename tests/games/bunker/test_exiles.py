import pytest
from msgspec.structs import replace

from igroteka.games.bunker import BUNKER, decks
from igroteka.games.bunker.odds import points
from igroteka.games.bunker.survival.duties import public_odds
from igroteka.games.bunker.terms import DUTIES, LINES
from tests.games.bunker.table import DEATH, FAILURE, SUCCESS, at_night, selecting

# The rolls of a night: the exiles' jobs (Egor, Dasha, Gleb), Anna, Boris, Vera, the five duties, the search.
INSIDE = (None, "Anna", "Boris")


def unguarded(table, exiles=1):
    """The exiles and those inside succeed; no duty does, and the search finds nothing."""
    return table.dice(*[SUCCESS] * (exiles + 3), usual=DEATH)


def chance(table, exile, job):
    return table.me(exile).camp.jobs[job].odds.chance


def with_refuge(table):
    return table.rig(camp=replace(table.state.camp, found=True))


def test_an_exile_picks_a_line_once_and_for_good_and_it_is_due_in_the_first_night():
    table = selecting(6).vote_out("Egor")
    assert [offer.due for offer in table.offers("Egor", "line")] == [False]
    table.do("Egor", "line", line="harm")
    table.to_duties().all_ready()
    assert not table.offers("Egor", "line")
    assert [offer.due for offer in table.offers("Gleb", "line")] == [True]


@pytest.mark.parametrize("found", [False, True])
@pytest.mark.parametrize("line", LINES)
def test_each_line_has_three_jobs_that_differ_in_risk_and_in_the_cards_that_help(line, found):
    table = with_refuge(at_night()) if found else at_night()
    table.do("Egor", "line", line=line)
    jobs = [decks.jobs()[key] for key in table.choices("Egor", "job", "job")]
    assert len(jobs) == len({job.aptitude for job in jobs}) == len({job.danger for job in jobs}) == 3


def test_exiles_wait_for_nobody_and_the_night_waits_for_them():
    table = at_night().exile_does("Gleb", "radio").exile_does("Dasha", "radio")
    for choice in ("gather", "defend", "defend"):
        table.do(table.view.tonight.turn, "act", choice=choice)
    assert (table.view.night, table.view.awaited) == (1, ("Egor",))
    assert table.exile_does("Egor", "radio").view.night == 2


def test_lines_jobs_plans_and_the_exiles_chat_reach_exiles_only():
    table = at_night()
    before = table.seen_by(*INSIDE)
    table.do("Egor", "line", line="harm")
    table.do("Egor", "job", job="steal")
    table.do("Gleb", "plan", plan="search")
    assert table.seen_by(*INSIDE) == before
    board = table.me("Dasha").camp.exiles
    assert (board["Egor"].line, board["Egor"].job.id, board["Gleb"].plan) == ("harm", "steal", "search")
    assert [BUNKER.channels(table.state, player) for player in ("Anna", "Egor")] == [(), ("exiles",)]


def test_the_plan_lifts_seekers_or_else_helpers_and_saboteurs_alike_and_a_tie_nobody():
    table, jobs = at_night(), {"Egor": "radio", "Dasha": "deliver", "Gleb": "steal"}
    for exile, job in jobs.items():
        table.do(exile, "line", line=decks.jobs()[job].line)
    plain = [chance(table, *pair) for pair in jobs.items()]

    def lifts(exile, plan):
        table.do(exile, "plan", plan=plan)
        return [chance(table, *pair) - before for pair, before in zip(jobs.items(), plain, strict=True)]

    assert lifts("Gleb", "search") == [15, 0, 0]
    assert lifts("Egor", "work") == [0, 0, 0]
    assert lifts("Dasha", "work") == [0, 15, 15]


def test_nobody_plans_to_search_for_a_shelter_that_is_found():
    assert at_night().me("Egor").camp.plans["search"].name.en == "Push the search"
    table = with_refuge(at_night())
    assert table.me("Egor").camp.plans["search"].name.en == "Settle in"
    table.do("Egor", "plan", plan="search")
    *_, night, _ = table.quiet_night().state.chronicle.chapters
    assert "The plan for the night: settle in." in [entry.text.en for entry in night.entries]


def test_a_plan_that_would_lift_nobody_says_so_once_every_line_is_picked():
    def idle():
        return [plan.id for plan in table.me("Egor").camp.plans.values() if "helps nobody" in plan.about.en]

    table = at_night()
    table.do("Egor", "line", line="help")
    table.do("Dasha", "line", line="harm")
    assert idle() == []
    table.do("Gleb", "line", line="help")
    assert idle() == ["search"]


def test_an_early_exile_scouts_after_each_later_ballot_and_nobody_waits_or_sees():
    table = selecting(6).vote_out("Egor")
    assert not table.offers("Egor", "scout")
    before = table.vote_out("Dasha").seen_by(*INSIDE)
    table.do("Egor", "scout", place="garages")
    assert (table.seen_by(*INSIDE), table.offers("Egor", "scout")) == (before, [])
    table.to_duties().all_ready().exile_does("Egor", "radio").exile_does("Dasha", "radio")
    assert chance(table, "Egor", "radio") == chance(table, "Dasha", "radio") + 5


@pytest.mark.parametrize(
    ("roll", "result"),
    [(SUCCESS, "+5% to fetching, stealing and searching at night."), (DEATH, "nothing of use.")],
)
def test_a_scout_is_told_plainly_whether_anything_came_of_it(roll, result):
    table = selecting().vote_out("Egor").vote_out("Dasha").dice(roll)
    table.do("Egor", "scout", place="market")
    assert table.me("Egor").camp.log[-1].text.en.endswith(result)


def test_an_exiles_dossier_counts_outside():
    table = at_night().give("Egor", "skill", tags=("sneaky",), gather=1)
    table.exile_does("Egor", "steal").exile_does("Gleb", "steal")
    assert chance(table, "Egor", "steal") == chance(table, "Gleb", "steal") + 15


@pytest.mark.parametrize(
    ("job", "topic", "changes"),
    [
        ("deliver", "help", {"supplies": 1}),
        ("patch", "help", {"safety": 1}),
        ("steal", "sabotage", {"supplies": -1}),
        ("wreck", "sabotage", {"safety": -1}),
        ("haunt", "sabotage", {"morale": -1}),
    ],
)
def test_a_job_moves_its_gauge_and_only_a_helper_is_named(job, topic, changes):
    table = unguarded(at_night().set_gauges(2, 2, 2).exile_does("Egor", job)).quiet_night()
    (upshot,) = table.upshots(topic)
    assert (upshot.changes, "Egor" in upshot.text.en, bool(upshot.players)) == (
        changes,
        *[topic == "help"] * 2,
    )


@pytest.mark.parametrize(
    ("job", "rolled", "is_quiet"),
    [
        ("deliver", FAILURE, True),
        ("steal", FAILURE, True),
        ("trail", FAILURE, True),
        ("seal", SUCCESS, True),  # work on the second shelter shows to nobody inside, won or lost
        ("seal", FAILURE, True),
        ("deliver", SUCCESS, False),
        ("steal", SUCCESS, False),
        ("trail", SUCCESS, False),
    ],
)
def test_a_night_that_the_exiles_leave_no_trace_in_says_so(job, rolled, is_quiet):
    table = with_refuge(at_night()) if job == "seal" else at_night()
    table.exile_does("Egor", job).dice(rolled, usual=SUCCESS).quiet_night()
    assert [("exiles’ camp" in told.text.en, told.players) for told in table.upshots("quiet")] == [
        (True, ())
    ] * is_quiet


def test_nothing_is_said_of_a_quiet_night_when_no_exile_worked():
    assert at_night().quiet_night().upshots("quiet") == []


def test_wrecking_damages_a_room_and_patching_mends_one():
    table = unguarded(at_night().exile_does("Egor", "wreck")).quiet_night()
    assert sum(view.damage for view in table.view.duties.values()) == 1
    unguarded(table.exile_does("Gleb", "patch")).quiet_night()
    assert sum(view.damage for view in table.view.duties.values()) == 0


def test_taking_the_brunt_answers_the_event_for_those_inside():
    event = at_night().exile_does("Egor", "decoy").act("gather", "fix", "fix").upshots("event")[0]
    assert event.good
    assert event.text.en.endswith("The shelter would not have managed alone: help came from outside.")


def test_stealing_feeds_the_exiles():
    assert unguarded(at_night().exile_does("Egor", "steal")).quiet_night().me("Gleb").camp.stock == 1


def test_sabotage_in_one_night_has_a_ceiling_and_a_good_defence_stops_one():
    table = at_night().exile_does("Egor", "steal").exile_does("Dasha", "wreck").exile_does("Gleb", "haunt")
    assert len(unguarded(table, exiles=3).quiet_night().upshots("sabotage")) == 2
    assert not at_night().exile_does("Egor", "steal").quiet_night().upshots("sabotage")


def test_a_failed_defence_is_told_only_on_a_night_when_sabotage_gets_past_it():
    def watch(job):
        table = unguarded(at_night().exile_does("Egor", job), exiles=1).quiet_night()
        return [(told.good, told.players) for told in table.upshots("duty") if told.room == "defence"]

    assert watch("steal") == [(False, at_night().state.home.holders("defence"))]
    assert watch("deliver") == []


def test_a_saboteur_learns_that_the_watch_has_undone_a_success():
    view = at_night().exile_does("Egor", "steal").quiet_night().to_dawn().view
    assert any(
        "the sabotage is foiled" in entry.text.en for entry in view.chronicle[1].entries if entry.secret
    )


def test_no_exile_is_told_of_twice_in_the_same_words():
    table = at_night(10, places=5)
    assert len(table.view.outside) == len(decks.jobs()["haunt"].lost)  # so the turns come full circle
    tales = []
    for _ in range(2):
        for exile in table.view.outside:
            table.exile_does(exile, "haunt")
        table.dice(*[FAILURE] * 5).quiet_night()
        tales += [outcome.text.en for outcome in table.state.camp.outcomes.values()]
        while table.phase == "council":
            table.move_on()
    assert len(set(tales)) == 10


def test_no_card_takes_credit_for_sabotage_that_is_foiled():
    def told(job):
        table = at_night().give("Egor", "profession", gather=3).exile_does("Egor", job).quiet_night()
        return table.me("Egor").camp.exiles["Egor"].outcome.text.en

    assert "Egor's special profession" in told("deliver")
    assert "Egor's special profession" not in told("steal")


def test_the_tale_of_a_failed_job_says_that_it_failed():
    table = at_night().exile_does("Egor", "radio").dice(DEATH).quiet_night()
    assert table.me("Egor").camp.exiles["Egor"].outcome.text.en.endswith("The result: a failure.")


def test_sabotage_that_is_stopped_is_no_success_and_earns_no_award():
    watched = at_night().exile_does("Egor", "steal").quiet_night()
    outcome = watched.me("Egor").camp.exiles["Egor"].outcome
    assert (outcome.success, "the sabotage is foiled" in outcome.text.en) == (False, True)
    assert ("Egor", "harm") not in watched.state.feats

    table = at_night().exile_does("Egor", "steal").exile_does("Dasha", "wreck").exile_does("Gleb", "haunt")
    exiles = unguarded(table, exiles=3).quiet_night().me("Egor").camp.exiles
    through = {exile for exile, comrade in exiles.items() if comrade.outcome.success}
    assert len(through) == 2
    assert through == {exile for exile, feat in table.state.feats if feat == "harm"}


def test_a_failed_job_can_wound_and_only_the_exiles_know():
    table = at_night().exile_does("Egor", "ruins").dice(DEATH).quiet_night()
    assert (table.me("Gleb").camp.exiles["Egor"].wounded, table.view.wounded) == (True, ())
    assert table.me("Egor").camp.exiles["Egor"].outcome.text.en.endswith("a failure and a wound.")


def test_a_riskier_search_goes_further_and_those_inside_see_progress_without_names():
    tables = [
        unguarded(at_night().exile_does("Egor", job)).quiet_night() for job in ("trail", "radio", "ruins")
    ]
    progress = [table.view.search.progress for table in tables]
    assert 0 < progress[0] < progress[1] < progress[2]
    assert [table.me("Egor").camp.stock for table in tables] == [1, 0, 0]
    assert "Egor" not in tables[0].upshots("search")[0].text.en


@pytest.mark.parametrize(("job", "stock", "comfort"), [("forage", 1, 0), ("seal", 0, 1), ("clear", 0, 2)])
def test_in_a_found_shelter_seekers_make_it_fit_for_every_exile(job, stock, comfort):
    table = at_night().exile_does("Egor", "radio").quiet_night()
    assert table.view.search.refuge is not None
    table.do("Gleb", "line", line="help")  # with no line he is at the least chance there is
    before = table.me("Gleb").camp.survival.chance
    camp = table.exile_does("Egor", job).quiet_night().me("Gleb").camp
    assert (camp.stock, camp.comfort) == (stock, comfort)
    assert before < camp.survival.chance < table.me("Egor").camp.survival.chance


@pytest.mark.parametrize(
    ("rule", "lifts"), [("hidden_door", [0, -15]), ("back_door", [15, 15]), ("intercom", [15, 0])]
)
def test_a_shelters_doors_change_the_odds_of_help_and_sabotage(rule, lifts):
    table = at_night().exile_does("Egor", "deliver").exile_does("Gleb", "steal")
    before = chance(table, "Egor", "deliver"), chance(table, "Gleb", "steal")
    table.shelter_with(rule=rule)
    assert [chance(table, "Egor", "deliver") - before[0], chance(table, "Gleb", "steal") - before[1]] == lifts


def test_old_maps_give_the_search_a_head_start():
    assert (
        at_night().view.search.progress == 0 < at_night().shelter_with(rule="old_maps").view.search.progress
    )


def test_a_lone_exile_is_warned_that_their_work_tells_on_them():
    assert at_night(3).me("Vera").camp.warning is not None
    assert at_night(6).me("Egor").camp.warning is None
    assert selecting(6).vote_out("Egor").me("Egor").camp.warning is None  # more will follow


def test_a_search_that_finds_nothing_is_told_each_night_once_it_has_begun():
    def in_vain(table):
        return [upshot.text.en for upshot in table.upshots("search") if not upshot.good]

    seeking = at_night().exile_does("Egor", "ruins").dice(SUCCESS, usual=FAILURE).quiet_night()
    assert in_vain(seeking) == [
        "So far the second shelter hides better than they seek. Tomorrow they go on from where they stopped."
    ]
    assert in_vain(seeking.to_dawn())[2].startswith("The last night ends with no second shelter.")
    assert in_vain(at_night().to_dawn()) == [
        "The last night ends with not so much as a trace of a second shelter."
    ]


def helped(*rolls):
    """Egor and Dasha have worked for the shelter, and Gleb against it. The rolls after theirs are given."""
    table = at_night().exile_does("Egor", "deliver").exile_does("Dasha", "patch").exile_does("Gleb", "haunt")
    return table.dice(SUCCESS, SUCCESS, SUCCESS, *rolls).quiet_night().set_gauges(3, 3, 3).dice(usual=DEATH)


def test_the_council_lists_only_helpers_whose_work_succeeded():
    table = at_night().exile_does("Egor", "deliver").exile_does("Dasha", "patch").exile_does("Gleb", "haunt")
    assert table.dice(FAILURE).quiet_night().view.council.helpers == ("Dasha",)
    assert at_night().exile_does("Egor", "deliver").dice(FAILURE).quiet_night().view.night == 2


def test_nobody_is_admitted_until_a_place_is_free_and_a_saboteur_never():
    assert helped().choices("Anna", "pay", "exile") == []
    assert helped(DEATH).choices("Vera", "pay", "exile") == ["Egor", "Dasha"]


def test_the_council_is_told_why_a_way_to_pay_is_missing():
    assert [why.en for why in helped().set_gauges(0, 3, 3).view.council.ruled_out] == [
        "Nobody can be admitted: every place is taken.",
        "No supplies can be given: the store is empty.",
    ]
    assert helped(DEATH).view.council.ruled_out == ()
    assert helped().set_gauges(0, 3, 3).view.council.warning.en == "All that is left is to say thank you."


def test_a_gift_promises_a_better_search_only_while_there_is_one():
    table = helped()
    assert "of finding" in table.view.council.options[0].about.en
    table.rig(camp=replace(table.state.camp, found=True))
    assert "of finding" not in table.view.council.options[0].about.en


def test_the_story_tells_how_far_a_gift_took_the_search():
    seeking, housed = helped(), helped()
    housed.rig(camp=replace(housed.state.camp, found=True))
    told = [table.pay(*["supplies"] * 3).told("decided")[0].text.en for table in (seeking, housed)]
    assert told[0].endswith("The chance of a second shelter is now 20%.")
    assert "chance" not in told[1]


def test_each_exile_learns_how_the_latest_jobs_went():
    table = at_night().exile_does("Egor", "deliver").exile_does("Dasha", "patch").dice(FAILURE).quiet_night()
    outcomes = {
        exile: it.outcome and it.outcome.success for exile, it in table.me("Egor").camp.exiles.items()
    }
    assert outcomes == {"Egor": False, "Dasha": True, "Gleb": None}


def test_a_search_goes_as_far_as_its_job_promised():
    table = at_night().exile_does("Egor", "ruins")
    promised = table.me("Egor").camp.jobs["ruins"].search
    assert table.quiet_night().view.search.progress == promised > 0


def test_a_job_says_what_it_comes_to_as_things_stand():
    def terms():
        return table.me("Egor").camp.jobs["steal"].about.en.removeprefix(decks.jobs()["steal"].about.en)

    table = at_night().exile_does("Egor", "steal")
    table.set_gauges(2, 2, 4)
    assert terms() == " The stock adds 3% to the chance of surviving."
    table.rig(camp=replace(table.state.camp, stock=3)).set_gauges(0, 2, 4)
    assert terms().startswith(" The exiles already have plenty")
    assert terms().endswith(" With supplies at zero, morale will fall instead.")
    table.rig(inside=())
    assert terms() == "With nobody inside, it changes nothing now."


@pytest.mark.parametrize(("job", "works_once"), [("deliver", True), ("steal", True), ("trail", False)])
def test_a_job_that_works_once_a_night_says_who_else_has_taken_it(job, works_once):
    def warned(exile):
        jobs = table.me(exile).camp.jobs
        return [key for key in jobs if "taken by Egor. Two successes count as one." in jobs[key].about.en]

    table = at_night().exile_does("Egor", job)
    table.do("Gleb", "line", line=decks.jobs()[job].line)
    assert (warned("Gleb"), warned("Egor")) == ([job] * works_once, [])


@pytest.mark.parametrize("line", LINES)
def test_an_exile_knows_the_odds_of_a_line_before_picking_it(line):
    table = at_night()
    promised = table.me("Egor").camp.prospects[line]
    table.do("Egor", "line", line=line)
    jobs = table.me("Egor").camp.jobs
    assert max(job.odds.chance for job in jobs.values()) == promised


def test_the_newcomer_takes_a_duty_moves_last_and_loses_the_exiles_moves_and_chat():
    table = helped(DEATH).pay("Egor", "Egor")
    assert (table.view.tonight.order[-1], table.view.outside) == ("Egor", ("Dasha", "Gleb"))
    assert any("Egor" in view.holders for view in table.view.duties.values())
    assert (table.me("Egor").camp, table.offers("Egor", "job"), BUNKER.channels(table.state, "Egor")) == (
        None,
        [],
        (),
    )


def test_the_council_is_told_which_duty_a_newcomer_would_take():
    table = helped(DEATH)
    table.rig(home=replace(table.state.home, damage={"medicine": 2}))
    assert "the weakest duty by open cards: medicine." in table.view.council.options[0].about.en
    assert table.pay("Egor", "Egor").state.home.duties["Egor"] == ("medicine",)


@pytest.mark.parametrize("worst", DUTIES)
def test_a_newcomer_takes_the_worst_of_duties_that_are_all_at_the_least_chance(worst):
    table = helped(DEATH)
    table.rig(home=replace(table.state.home, boosts={**dict.fromkeys(DUTIES, -20), worst: -30}))
    assert table.pay("Egor", "Egor").state.home.duties["Egor"] == (worst,)


@pytest.mark.parametrize("vital", DUTIES)
def test_of_equally_weak_duties_a_newcomer_takes_the_one_that_counts_double(vital):
    table = helped(DEATH)
    world = table.state.world
    level = {duty: -points(public_odds(table.state, duty)) for duty in DUTIES}
    table.rig(
        home=replace(table.state.home, boosts=level),
        world=replace(world, catastrophe=replace(world.catastrophe, duty=vital)),
    )
    assert table.pay("Egor", "Egor").state.home.duties["Egor"] == (vital,)


def test_only_one_person_is_admitted_in_a_game():
    table = helped(DEATH).pay("Egor", "Egor").exile_does("Dasha", "patch").dice(SUCCESS, DEATH).quiet_night()
    assert len(table.view.inside) < table.view.places
    assert [option.id for option in table.view.council.options] == ["supplies", "nothing"]


@pytest.mark.parametrize(
    ("votes", "admitted"),
    [
        (("Nina", "Nina", "Oleg", "supplies", "supplies", "nothing"), "Nina"),
        (("Nina", "Nina", "Oleg", "Oleg", "supplies", "supplies"), None),
    ],
)
def test_votes_to_admit_are_pooled_and_a_tie_between_helpers_gives_nothing(votes, admitted):
    table = at_night(14).exile_does("Nina", "deliver").exile_does("Oleg", "patch")
    gauges = table.dice(SUCCESS, SUCCESS, DEATH).quiet_night().gauges
    assert (table.pay(*votes).view.admitted, table.gauges) == (admitted, gauges)


def test_supplies_cost_a_level_and_raise_the_chance_to_find_and_to_live_and_can_be_given_again():
    miser, giver = helped().pay(*["nothing"] * 3), helped().pay("supplies", "supplies", "nothing")
    assert (miser.gauges, giver.gauges) == ((3, 3, 3), (2, 3, 4))
    assert giver.view.search.progress >= miser.view.search.progress + 10
    assert giver.me("Egor").camp.survival.chance >= miser.me("Egor").camp.survival.chance + 10
    assert chance(giver, "Egor", "deliver") > chance(miser, "Egor", "deliver")
    giver.exile_does("Egor", "deliver").dice().quiet_night().pay(*["supplies"] * 3)
    assert giver.me("Egor").camp.stock == 2


def test_a_tie_gives_nothing_and_votes_are_open():
    table = helped(DEATH)
    table.do("Boris", "pay", give="supplies")
    assert [option.voters for option in table.view.council.options if option.id == "supplies"] == [("Boris",)]
    table.do("Vera", "pay", give="admit", exile="Egor")
    assert (table.gauges, table.view.admitted, table.view.night) == ((3, 3, 3), None, 2)
    assert (
        table.state.chronicle.chapters[-2]
        .entries[-1]
        .text.en.startswith("There is no agreement on how to repay")
    )


@pytest.mark.parametrize(
    ("votes", "chosen", "agreed"),
    [
        (("supplies", "supplies"), "supplies", True),
        (("nothing", "nothing"), "nothing", False),
        (("supplies", "nothing"), None, False),
        (("Egor", "Egor"), "Egor", True),
    ],
)
def test_a_decision_tells_which_option_won_and_keeps_every_vote(votes, chosen, agreed):
    decision = helped(DEATH).pay(*votes).told("decided")[-1]
    assert (decision.chosen, decision.agreed) == (chosen, agreed)
    assert [option.id for option in decision.council.options for _ in option.voters] == list(votes)


def test_an_empty_store_has_nothing_to_give():
    assert helped().set_gauges(0, 3, 3).choices("Anna", "pay", "give") == ["nothing"]


def test_payment_comes_before_the_findings():
    table = selecting(6).expect_finding(2).to_duties().all_ready().exile_does("Egor", "deliver").quiet_night()
    assert (table.view.council.finding, table.view.council.questions_left) == (None, 1)
    assert table.move_on().view.council.finding is not None


def test_the_newcomer_brings_their_wound_inside():
    table = helped(DEATH)
    table.rig(camp=replace(table.state.camp, wounded=("Egor",))).pay("Egor", "Egor")
    assert table.view.wounded == ("Egor",)


def test_a_gift_lifts_the_helpers_for_one_night_only():
    miser, giver = helped().pay(*["nothing"] * 3), helped().pay(*["supplies"] * 3)
    for table in (miser, giver):
        table.dice().quiet_night()
    assert chance(giver, "Egor", "deliver") == chance(miser, "Egor", "deliver")
