"""How much and how fast one server takes. Each figure is well above a party's needs; see docs/limits.md."""

from collections import Counter
from dataclasses import dataclass
from math import ceil
from time import monotonic

from igroteka.server.words import WORDS

BODY_BYTES = 32 * 1024  # a request's body, or a socket's frame
UNSENT_BYTES = 512 * 1024  # queued for a client that has stopped reading
COMMAND_ID_LENGTH = 128
FILES_WAITING = 8  # to be read or written, at one node
ROOMS = 100_000  # a tenth of the codes
SOCKETS = 50_000
VIEWERS_A_ROOM = 300  # sockets and waiting requests, at one node
HELLO_SECONDS = 10
HEARTBEAT_SECONDS = 10  # a socket that is silent for a whole round is pinged, and dropped after another
LONGEST_WAIT_SECONDS = 25  # less than a request keeps its player online


@dataclass(frozen=True, eq=False)
class PerMinute:
    amount: int


UNKNOWN_CODES = PerMinute(100)  # from one address
NEW_ROOMS = PerMinute(300)  # from one address
ENTRIES = PerMinute(600)  # joins, screens and claims in one room
MOVES = PerMinute(1200)  # commands and reactions with one token
FILES = PerMinute(120)  # packs read, added or downloaded from one address

Tally = Counter[tuple[PerMinute, str]]


class Rates:
    """A sliding window over two minutes' counts. The `limits` package scans every key 100 times a second."""

    def __init__(self, *, enforced: bool) -> None:
        self._enforced = enforced
        self._minute = 0.0
        self._this_minute, self._last_minute = Tally(), Tally()

    def spend(self, rate: PerMinute, key: str) -> None:
        if self._is_spent(rate, key):
            raise WORDS.refusal("too_fast")
        self._this_minute[rate, key] += 1

    def note_unknown_code(self, address: str) -> None:
        self.stop_guesser(address)
        self._this_minute[UNKNOWN_CODES, address] += 1

    def stop_guesser(self, address: str) -> None:
        if self._is_spent(UNKNOWN_CODES, address):
            raise WORDS.refusal("too_many_guesses")

    def _is_spent(self, rate: PerMinute, key: str) -> bool:
        minute, gone = divmod(monotonic() / 60, 1)
        if minute != self._minute:
            self._last_minute = self._this_minute if minute == self._minute + 1 else Tally()
            self._minute, self._this_minute = minute, Tally()
        earlier = ceil(self._last_minute.get((rate, key), 0) * (1 - gone))
        used = self._this_minute.get((rate, key), 0) + earlier
        return self._enforced and used >= rate.amount
