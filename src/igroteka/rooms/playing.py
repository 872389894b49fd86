"""Running a game inside a room: starting it, stepping it, pausing it and putting it away."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from igroteka.engine import AnyGame, Context, Event, Millis, Refusal, TableTime
from igroteka.rooms import shelf
from igroteka.rooms.chat import close_private_channels
from igroteka.rooms.evening import record
from igroteka.rooms.room import Moment, Remark, Room

REMARKS_KEPT = 3


def start(room: Room, game: AnyGame, typed: Mapping[str, Any], moment: Moment) -> Room:
    room = shelf.pick(room, game, typed, moment)
    settings, own = shelf.chosen(room, game, moment.shared_packs)
    if obstacle := game.outlook(settings, len(room.players), own).obstacle:
        raise Refusal("cannot_start", "invalid", obstacle)
    room = replace(to_lobby(room, moment), playing=game.id, game_number=room.game_number + 1)
    return play(room, moment, lambda game, ctx: game.start(settings, own, ctx))


def to_lobby(room: Room, moment: Moment) -> Room:
    return replace(
        close_private_channels(room),
        playing=None,
        state=None,
        finished=False,
        show=room.show.cut(moment.now),
        time=TableTime(),
        bots_at=None,
        remarks=(),
    )


def pause(room: Room, moment: Moment) -> Room:
    return replace(room, time=room.time.pause(moment.now), show=room.show.cut(moment.now), bots_at=None)


def resume(room: Room, moment: Moment) -> Room:
    time = room.time.resume(moment.now)
    # The show keeps server time, and a game's clock may count from its last beat.
    return replace(room, time=time, show=room.show.shift(time.lag - room.time.lag))


def skip(room: Room, moment: Moment) -> Room:
    return replace(room, show=room.show.skip(moment.now), bots_at=None)


def play(room: Room, moment: Moment, step: Callable[[AnyGame, Context], Any]) -> Room:
    """Take one step of the game that is on, with all that follows from it for the room."""
    game = room.game
    assert game is not None
    ctx = Context(room.table, room.time.at(moment.now), moment.rng, room.seen)
    state = step(game, ctx)
    room = replace(room, state=state, seen=ctx.seen, show=room.show.add(ctx.events, moment.now))
    if ctx.events and ctx.table.bots:
        room = replace(
            room, remarks=(*room.remarks, *_remarks(room, game, ctx.events, moment))[-REMARKS_KEPT:]
        )
    if not room.finished and (outcome := game.outcome(state)):
        evening = record(room.evening, game.id, outcome, seated=ctx.table.names)
        room = replace(resume(room, moment), finished=True, evening=evening)
    return room


def _remarks(
    room: Room, game: AnyGame, events: Sequence[tuple[Event, Millis]], moment: Moment
) -> Iterator[Remark]:
    table = room.table
    view = game.view(room.state, table)
    for event, _ in events:
        for bot in moment.rng.sample(sorted(table.bots), len(table.bots)):
            if bot in table.players and (text := game.remark(view, bot, event, table, moment.rng)):
                yield Remark(bot, text)
