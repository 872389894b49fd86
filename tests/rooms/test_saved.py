"""Rooms as earlier releases stored them."""

import json
from typing import get_args, get_type_hints

import pytest

from igroteka.games import GAMES
from igroteka.rooms import snapshot
from tests.rooms.keep_rooms import SAVED
from tests.rooms.party import Party

TODAY = SAVED / f"format-{snapshot.current_format()}"


def read(path):
    return json.loads(path.read_bytes())


def open_saved(path):
    parts = {name: json.dumps(body).encode() for name, body in read(path).items()}
    return snapshot.open_room(int(path.parent.name.removeprefix("format-")), parts)


@pytest.mark.parametrize(
    "path", sorted(SAVED.glob("*/*.json")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_a_saved_room_opens_in_its_phase_and_plays_to_the_end(path):
    party = Party(room=open_saved(path), now=10**9)
    view = party.view("Боря")
    assert (view.chat[0].text.ru, party.room.packs[0].name) == ("Начинаем?", "Офис")
    if view.game:
        assert f"{party.room.playing}-{view.game.phase}" == path.stem
    else:
        party.do("Аня", "start", game="bunker")
    party.play_to_the_end()
    assert party.view().room.board.games >= 1


@pytest.mark.parametrize("path", sorted(TODAY.glob("*.json")), ids=lambda path: path.stem)
def test_what_is_stored_has_not_changed_without_a_new_format(path):
    stored_again = snapshot.changed_parts(None, open_saved(path))
    assert {name: json.loads(body) for name, body in stored_again.items()} == read(path)


def test_there_is_a_saved_room_for_every_phase():
    phases = {
        f"{game.id}-{phase}"
        for game in GAMES.values()
        for phase in get_args(get_type_hints(game.public_type)["phase"])
    }
    assert {path.stem for path in TODAY.glob("*.json")} == {"lobby", *phases}


def test_saving_only_the_changed_parts_keeps_the_whole_room_at_every_move():
    party, stored, before = Party("Аня", "Боря", "Вера", "Глеб"), {}, None
    for game in (*GAMES, *GAMES):
        party.do("Аня", "start", game=game)
        while not party.room.finished:
            party.step()
            stored = {
                name: body
                for name, body in (stored | snapshot.changed_parts(before, party.room)).items()
                if body
            }
            assert stored == snapshot.changed_parts(None, party.room)
            before = party.room


@pytest.mark.parametrize("seed", range(12))
def test_a_restart_at_dawn_changes_nothing_that_is_shown(seed):
    """A live room reuses what it built for earlier moves, and a reopened one builds it afresh."""
    party = Party("Аня", "Боря", "Вера", "Глеб", "Даша", seed=seed)
    party.do("Аня", "start", game="bunker")
    party.play_to_the_end()
    reopened = snapshot.open_room(snapshot.current_format(), snapshot.changed_parts(None, party.room))
    assert Party(room=reopened).bytes_for("Боря") == party.bytes_for("Боря")
