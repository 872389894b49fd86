"""Who a token belongs to. A room keeps digests only."""

import hmac
from hashlib import sha256

from igroteka.engine import PlayerId
from igroteka.rooms.room import WORDS, Pass, Room

Viewer = PlayerId | None  # none for a screen


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="surrogatepass")).hexdigest()


def token_for(room: Room, player: PlayerId, key: str) -> str:
    """The same key always gives the same token, so a repeated join leaves the first reply valid too."""
    return hmac.new(room.salt.encode(), f"{player}:{key}".encode(), sha256).hexdigest()


def pass_for(room: Room, player: PlayerId, key: str) -> Pass:
    return Pass(key=digest(room.salt + key), token=digest(token_for(room, player, key)))


def holder_of_key(room: Room, key: str) -> PlayerId | None:
    wanted = digest(room.salt + key)
    return next((seat.id for seat in room.seats if seat.entry and seat.entry.key == wanted), None)


def identify(room: Room, token_digest: str) -> Viewer:
    for seat in room.seats:
        if seat.entry and seat.entry.token == token_digest:
            return seat.id
    if token_digest in room.screens:
        return None
    for claim in room.claims:
        if claim.entry.token == token_digest:
            raise WORDS.refusal("claim_pending", advice=WORDS.say(_advice(room, claim.player)))
    raise WORDS.refusal("bad_token")


def _advice(room: Room, claimant: PlayerId) -> str:
    if not room.online - {claimant}:
        return "wake_anyone"
    if claimant == room.host:
        return "show_anyone"
    return "show_host" if room.host in room.online else "wake_host"
