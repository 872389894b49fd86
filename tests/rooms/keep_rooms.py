"""Saves a room from each phase of each game in today's format: `python -m tests.rooms.keep_rooms`.

Run it for each new format, game or phase. Rooms already saved stand for users' own, and are left as they are.
"""

import json
from pathlib import Path

from msgspec.structs import replace

from igroteka.engine import OwnCard, OwnPack
from igroteka.games import GAMES
from igroteka.rooms import snapshot
from tests.rooms.party import Party

SAVED = Path(__file__).with_name("saved")
OFFICE = OwnPack("office", "spy", "Офис", (OwnCard("location", "Кухня", ("Стажёр", "Кофемашина")),))


def rooms_by_phase():
    party = Party("Аня", "Боря", "Вера", "Глеб", "Даша")
    party.room = replace(party.room, packs=(OFFICE,))
    party.do("Боря", "say", channel="all", text="Начинаем?")
    rooms = {}
    for game in GAMES:
        party.do("Аня", "start", game=game, settings={"packs": ["office"]} if game == "spy" else {})
        while not party.room.finished:
            party.step()
            rooms[f"{game}-{party.view().game.phase}"] = party.room
    party.do("Аня", "to_lobby")
    return {**rooms, "lobby": party.room}


if __name__ == "__main__":
    folder = SAVED / f"format-{snapshot.current_format()}"
    folder.mkdir(parents=True, exist_ok=True)
    for name, room in rooms_by_phase().items():
        if (file := folder / f"{name}.json").exists():
            continue
        lines = (
            f"{json.dumps(part)}: {body.decode()}"
            for part, body in snapshot.changed_parts(None, room).items()
        )
        file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
