"""Real deals: their cards for the rivals, and a stored room to fill a database with."""

import json

from igroteka.engine.codec import save
from igroteka.server.node import now
from igroteka.store import Write
from igroteka.store.sqlite import SqliteStore
from tests.games.play import NAMES

DEALS = 20


def start_game(server):
    """The phones of a new Bunker game for eight."""
    _, *phones = server.make_room(*NAMES[:8])
    phones[0].do("start", game="bunker")
    return phones


def write_deals(server, path):
    path.write_text(json.dumps([_deal(start_game(server)) for _ in range(DEALS)]), encoding="utf-8")


async def multiply_room(folder, code, rooms):
    """Copy one stored room until there are this many."""
    store = SqliteStore(folder)
    saved = await store.load(code)
    for copy in [other for other in map(str, range(100_000, 100_000 + rooms)) if other != code][: rooms - 1]:
        parts = {**saved.parts, "code": save(copy)}
        await store.write(
            Write(code=copy, version=1, format=saved.format, parts=parts, whole=True, due_at=None, now=now())
        )
    await store.close()


def _deal(phones):
    views = [phone.view() for phone in phones]
    world = {key: _only(views[0]["game"][key], "name", "story") for key in ("catastrophe", "shelter")}
    dossiers = [
        {trait: _only(card, "id", "text") for trait, card in view["me"]["dossier"].items()} for view in views
    ]
    return {**world, "dossiers": dossiers}


def _only(fields, *keys):
    return {key: fields[key] for key in keys}
