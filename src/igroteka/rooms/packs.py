"""A host's own packs: making one from a list, keeping it in a room, and saving it as a file."""

from collections.abc import Sequence
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from igroteka.content.lists import prose, read_list, workbook
from igroteka.content.lists.grid import grid_page
from igroteka.engine import Lang, OwnCard, OwnPack
from igroteka.engine.lists import ListFormat, Page
from igroteka.games import GAMES
from igroteka.rooms import limits
from igroteka.rooms.room import WORDS, Room
from igroteka.rooms.tokens import Viewer

FORMATS = {game.id: game.lists for game in GAMES.values() if game.lists}


def format_of(game: str) -> ListFormat:
    if game not in FORMATS:
        raise WORDS.refusal("no_packs_for_game", games=", ".join(FORMATS))
    return FORMATS[game]


def guess_game(pages: Sequence[Page]) -> str:
    """The game whose headings the list has. A list with none is for the first game on the shelf."""
    return max(FORMATS, key=lambda game: any(map(FORMATS[game].recognises, pages)))


def make(game: str, name: str, cards: Sequence[OwnCard]) -> OwnPack:
    """The cards are written out and read back: that checks them, and shows that the pack can be saved."""
    form = format_of(game)
    name = " ".join(prose.tidy(name).split())
    if not 0 < len(name) <= limits.PACK_NAME_LENGTH:
        raise WORDS.refusal("bad_pack_name", limit=limits.PACK_NAME_LENGTH)
    checked = read_list([grid_page(form.write(cards, "ru"))], form).cards
    digest = sha256(msgspec.json.encode([game, name])).hexdigest()
    return OwnPack(f"own_{digest[:12]}", game, name, checked)


def as_workbook(game: str, cards: Sequence[OwnCard], lang: Lang) -> bytes:
    return workbook.write(format_of(game).write(cards, lang))


def require_host(room: Room, viewer: Viewer) -> None:
    if viewer is None or viewer != room.host:
        raise WORDS.refusal("host_only")


def add(room: Room, pack: OwnPack, shared: Sequence[OwnPack]) -> Room:
    """The same pack again changes nothing, so a request can be repeated."""
    if pack in (*shared, *room.packs):
        return room
    if any(other.id == pack.id for other in (*shared, *room.packs)):
        raise WORDS.refusal("pack_name_taken", name=pack.name)
    if len(room.packs) >= limits.PACKS:
        raise WORDS.refusal("too_many_packs", limit=limits.PACKS)
    return replace(room, packs=(*room.packs, pack))


def find(packs: Sequence[OwnPack], pack_id: str) -> OwnPack:
    for pack in packs:
        if pack.id == pack_id:
            return pack
    raise WORDS.refusal("no_such_pack")


def remove(room: Room, pack_id: str, shared: Sequence[OwnPack]) -> Room:
    """A game that is under way has its own copy of the cards, and plays on."""
    pack = find((*room.packs, *shared), pack_id)
    if pack not in room.packs:
        raise WORDS.refusal("pack_is_shared")
    return replace(room, packs=tuple(other for other in room.packs if other is not pack))
