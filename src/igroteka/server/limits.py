"""How much and how fast one server takes. Each figure is well above a party's needs; see docs/limits.md."""

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import SlidingWindowCounterRateLimiter

from igroteka.server.words import WORDS

BODY_BYTES = 32 * 1024  # a request's body, or a socket's frame
UNSENT_BYTES = 512 * 1024  # queued for a client that has stopped reading
COMMAND_ID_LENGTH = 128
FILES_WAITING = 8  # to be read or written, at one node
ROOMS = 100_000  # a tenth of the codes
SOCKETS = 50_000
VIEWERS_A_ROOM = 300  # sockets and waiting requests, at one node
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 20
LONGEST_WAIT_SECONDS = 25  # less than a request keeps its player online

UNKNOWN_CODES = parse("100/minute")  # from one address
NEW_ROOMS = parse("300/minute")  # from one address
ENTRIES = parse("600/minute")  # joins, screens and claims in one room
MOVES = parse("1200/minute")  # commands and reactions with one token
FILES = parse("120/minute")  # packs read, added or downloaded from one address


class Rates:
    def __init__(self, *, enforced: bool) -> None:
        self._enforced = enforced
        self._limiter = SlidingWindowCounterRateLimiter(MemoryStorage())

    def spend(self, rate: RateLimitItem, *key: str) -> None:
        if self._enforced and not self._limiter.hit(rate, *key):
            raise WORDS.refusal("too_fast")

    def note_unknown_code(self, address: str) -> None:
        self.stop_guesser(address)
        self._limiter.hit(UNKNOWN_CODES, address)

    def stop_guesser(self, address: str) -> None:
        if self._enforced and not self._limiter.test(UNKNOWN_CODES, address):
            raise WORDS.refusal("too_many_guesses")
