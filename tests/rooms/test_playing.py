import pytest

from igroteka.engine import Refusal
from igroteka.games import GAMES
from igroteka.rooms import limits, schedule
from tests.games.play import NAMES
from tests.rooms.party import Party, four, refused


def test_a_game_that_cannot_start_says_why():
    party = Party(*NAMES[:13])
    box = next(box for box in party.view().room.shelf if box.id == "spy")
    with pytest.raises(Refusal) as caught:
        party.do("Anna", "start", game="spy")
    assert caught.value.message == box.obstacle
    assert "At most 12" in box.obstacle.en


def test_whoever_sits_out_keeps_their_seat_and_a_host_who_does_still_hosts():
    party = Party(*NAMES[:13])
    party.do("Anna", "sit_out", out=True)
    party.start_talk()
    assert (len(party.view().game.order), party.view("Anna").me.card) == (12, None)


@pytest.mark.parametrize(
    "settings",
    [{"rounds": 0}, {"rounds": 21}, {"rounds": "5"}, {"round_seconds": 4}, {"spies": 3}, {"colour": 1}],
)
def test_a_bad_setting_is_refused_not_clamped(settings):
    with refused("bad_setting"):
        four().do("Anna", "start", game="spy", settings=settings)


def test_an_unknown_pack_is_refused():
    with refused("unknown_pack"):
        four().do("Anna", "start", game="spy", settings={"packs": ["nowhere"]})


def test_the_lobby_shows_the_hosts_pick_and_its_length():
    party = four()
    party.do("Anna", "pick", game="spy", settings={"rounds": 2})
    room = party.view().room
    box = next(box for box in room.shelf if box.id == room.picked)
    assert (box.id, box.settings.rounds, box.minutes) == ("spy", 2, 15)


@pytest.mark.parametrize("game", GAMES)
def test_every_choice_that_the_lobby_offers_can_be_started(game):
    choices = next(box.choices for box in four().view().room.shelf if box.id == game)
    for name, values in choices.items():
        for value in values:
            party = four()
            party.do("Anna", "start", game=game, settings={name: value})
            assert getattr(party.room.state.settings, name) == value


def test_a_number_picked_for_a_larger_table_stays_among_the_choices():
    party = four()
    party.do("Anna", "pick", game="bunker", settings={"places": 9})
    box = next(box for box in party.view().room.shelf if box.id == "bunker")
    assert box.choices["places"] == (2, None, 3, 9)


@pytest.mark.parametrize("kind", ["pause", "move_on", "to_lobby", "add_bot", "skip"])
def test_the_hosts_controls_are_the_hosts_alone(kind):
    with refused("host_only"):
        four().start_talk().do("Boris", kind)


def test_a_pause_stops_the_clock_and_the_moves():
    party = four().start_talk(round_seconds=100)
    party.wait(seconds=30)
    (accusation,) = party.offers("Boris", "accuse")
    party.do("Anna", "pause")
    party.wait(seconds=500)
    assert (party.view().room.paused, party.view().game.clock) == (True, {"left": 70_000})
    with refused("paused"):
        party.send("Boris", accusation.pick(suspect=party.id("Anna")))
    party.do("Anna", "resume")
    assert party.view().game.clock == {"ends_at": party.now + 70_000}
    party.wait(seconds=70)
    assert party.view().game.phase == "final"


def test_an_outage_does_not_count_against_the_clock():
    party = four().start_talk(round_seconds=100)
    party.now += 3_600_000
    party.room = schedule.after_outage(party.room, total_outage=3_590_000)
    assert party.view().game.clock == {"ends_at": party.now + 90_000}


def test_a_move_sent_after_time_is_up_loses_to_the_clock_though_no_timer_has_fired():
    party = four().start_talk(round_seconds=100)
    (accusation,) = party.offers("Boris", "accuse")
    party.now += 100_000
    with refused("too_late"):
        party.send("Boris", accusation.pick(suspect=party.id("Anna")))


def test_one_of_the_last_64_ids_sent_again_changes_nothing():
    party = four()
    for number in [*range(64), 0]:
        party.send("Anna", {"type": "say", "channel": "all", "text": "hello"}, f"id{number}")
    assert len(party.view().chat) == 64


def test_skipping_a_show_that_has_ended_takes_it_off_offer():
    party = Party("Anna", "Boris", "Vera")
    party.do("Anna", "start", game="bunker")
    party.now = party.room.show.quiet_at + 1
    party.do("Anna", "skip")
    assert "skip" not in [offer.type for offer in party.view("Anna").offers]


def test_beats_queue_and_the_host_skips_the_one_that_is_playing():
    party = four().start_talk()
    first, second, *_ = party.view().game.beats
    assert (first.starts_at, second.starts_at) == (party.now, first.ends_at)
    party.wait(seconds=0.5)
    party.do("Anna", "skip")
    now_first = party.view().game.beats[0]
    assert (now_first.id, now_first.starts_at) == (second.id, party.now)


def test_bots_wait_for_the_screen_then_ready_vote_for_and_pass():
    party = Party("Anna")
    for _ in range(3):
        party.do("Anna", "add_bot")
    party.do("Anna", "start", game="spy", settings={"round_seconds": 5})
    party.do("Anna", "ready")
    party.wait(seconds=2)
    assert len(party.view().game.awaited) == 3
    party.wait(seconds=60)
    assert (party.view().game.phase, party.view().game.awaited) == ("final", (party.id("Anna"),))
    party.do("Anna", "accuse", suspect="p2")
    party.wait(seconds=15)
    assert party.view().game.result.suspect == "p2"


def test_bots_rest_while_nobody_is_there_to_watch():
    party = Party("Anna")
    for _ in range(3):
        party.do("Anna", "add_bot")
    party.do("Anna", "sit_out", out=True)
    party.start_talk(round_seconds=5)
    party.drop("Anna")
    party.wait(seconds=100)
    assert schedule.deadline(party.room) is None


def test_the_same_people_play_again_and_the_board_counts_both_matches():
    party, wins = four(), []
    for _ in range(2):
        party.start_talk(rounds=1, round_seconds=5).play_to_the_end()
        wins += party.view().game.winners
    party.do("Anna", "to_lobby")
    board = party.view().room.board
    assert (party.view().game, board.games) == (None, 2)
    assert {row.player: sum(row.wins.values()) for row in board.standings} == {
        seat.id: wins.count(seat.id) for seat in party.room.seats
    }


def test_an_award_goes_to_whoever_really_earned_it():
    party = four().start_talk(rounds=1)
    (spy,) = party.room.state.round.spies
    party.do(spy, "guess", location=party.room.state.round.location)
    party.do("Anna", "next")
    (award,) = party.view().room.board.awards
    assert (award.id, award.players, award.count) == ("clairvoyant", [spy], 1)


def test_a_move_from_the_last_game_is_refused_in_the_next():
    party = four()
    party.do("Anna", "start", game="spy")
    (ready,) = party.offers("Boris", "ready")
    party.do("Anna", "to_lobby")
    party.do("Anna", "start", game="spy")
    with refused("too_late"):
        party.send("Boris", ready.command)


def test_chat_keeps_the_latest_messages_and_refuses_empty_or_long_ones():
    party = four()
    for number in range(limits.MESSAGES_KEPT + 5):
        party.do("Anna", "say", channel="all", text=str(number))
    assert party.view().chat[0].text.ru == "5"
    party.do("Anna", "say", channel="all", text="ы" * 500)
    for text, code in ((" ", "message_empty"), ("ы" * 501, "message_too_long")):
        with refused(code):
            party.do("Anna", "say", channel="all", text=text)
    with refused("not_on_offer"):
        party.do("Anna", "say", channel="exiles", text="anyone?")


def test_a_removed_bot_does_not_speak_from_beyond_the_room():
    party = four()
    party.do("Anna", "add_bot")
    party.do("Anna", "add_bot")
    party.do("Anna", "start", game="bunker")
    while not party.room.remarks:
        party.step()
    bot = party.room.remarks[0].player
    party.do("Anna", "remove", player=bot)
    party.wait(seconds=120)
    assert bot not in [message.sender for message in party.view().chat]


def test_a_speech_loses_no_time_to_a_pause():
    party = four()
    party.do("Anna", "start", game="bunker", settings={"speech_seconds": 20})
    while not party.view().game.selection.spotlight:
        party.step()
    party.now = party.room.show.quiet_at + 5000
    party.do("Anna", "pause")
    party.wait(seconds=60)
    party.do("Anna", "resume")
    assert party.view().game.selection.speech == {"ends_at": party.now + 15_000}


def test_a_pause_locks_the_control_for_naming_the_location_on_every_phone():
    party = four().start_talk()
    party.do("Anna", "pause")
    assert not any(party.view(seat.name).me.may_name for seat in party.room.seats)


def test_a_game_that_ends_during_a_pause_does_not_stay_paused():
    party = Party("Anna", "Boris", "Vera")
    party.do("Anna", "start", game="bunker")
    party.do("Anna", "pause")
    for name in ("Anna", "Boris", "Vera"):
        party.do(name, "sit_out", out=True)
    assert (party.view().room.finished, party.view().room.paused) == (True, False)


def test_the_exiles_chat_is_not_there_for_the_next_games_exiles():
    party = Party("Anna", "Boris", "Vera")

    def play_until_an_exile():
        party.do("Anna", "start", game="bunker")
        while not party.view().game.outside:
            party.step()
        return party.view().game.outside[0]

    party.do(play_until_an_exile(), "say", channel="exiles", text="I mean to harm them")
    party.do("Anna", "to_lobby")
    assert not party.view(play_until_an_exile()).chat


def test_beats_that_are_read_aloud_last_longer():
    def last_beat(*, narration):
        party = four()
        party.do("Anna", "sound", volume=80, muted=False, narration=narration)
        party.do("Anna", "start", game="bunker")
        party.play_to_the_end()
        return party.view().game.beats[-1]

    read, spoken = last_beat(narration=False), last_beat(narration=True)
    assert spoken.event == read.event
    assert spoken.ends_at - spoken.starts_at > 1.5 * (read.ends_at - read.starts_at)
