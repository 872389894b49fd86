"""Taking a seat back from another browser, with someone else's approval."""

from msgspec.structs import replace

from igroteka.engine import Millis, PlayerId
from igroteka.rooms import limits, names, tokens
from igroteka.rooms.chat import announce
from igroteka.rooms.room import WORDS, Claim, Moment, Room
from igroteka.rooms.seating import seat_named, with_seat


def ask_for_seat(room: Room, name: str, key: str, moment: Moment) -> Room:
    seat = seat_named(room, names.tidy(name))
    if seat is None or seat.is_bot:
        raise WORDS.refusal("no_such_seat")
    entry = tokens.pass_for(room, seat.id, key)
    if any(claim.entry == entry for claim in room.claims):
        return room
    # A new mark each time, so that approving one request can never let in a later one.
    taken = {claim.mark for claim in room.claims}
    mark = next(mark for mark in map(str, moment.rng.sample(range(1000, 10_000), 32)) if mark not in taken)
    others = (claim for claim in room.claims if claim.player != seat.id)
    return replace(room, claims=(*others, Claim(seat.id, mark, entry, moment.now + limits.CLAIM_LASTS)))


def claim_by_key(room: Room, key: str) -> Claim:
    return next(claim for claim in room.claims if claim.entry == tokens.pass_for(room, claim.player, key))


def may_approve(room: Room, claim: Claim, player: PlayerId) -> bool:
    return player != claim.player and room.host in (player, claim.player)


def may_deny(room: Room, claim: Claim, player: PlayerId) -> bool:
    return player == claim.player or may_approve(room, claim, player)


def approve(room: Room, mark: str, moment: Moment) -> Room:
    claim = next(claim for claim in room.claims if claim.mark == mark)
    seat = replace(room.seat(claim.player), entry=claim.entry)
    return announce(with_seat(deny(room, mark), seat), WORDS.say("seat_taken_back", name=seat.name), moment)


def deny(room: Room, mark: str) -> Room:
    return replace(room, claims=tuple(claim for claim in room.claims if claim.mark != mark))


def withdraw(room: Room, token_digest: str) -> Room:
    claim = next((claim for claim in room.claims if claim.entry.token == token_digest), None)
    if claim is None:
        raise WORDS.refusal("bad_token")
    return deny(room, claim.mark)


def expire(room: Room, now: Millis) -> Room:
    if all(claim.expires_at > now for claim in room.claims):
        return room
    return replace(room, claims=tuple(claim for claim in room.claims if claim.expires_at > now))
