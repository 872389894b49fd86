"""Which of a room's players are online at this node."""

from collections import Counter

from igroteka.engine import SECOND, Millis, PlayerId

ONLINE_AFTER_REQUEST = 30 * SECOND


class Presence:
    __slots__ = ("_requested_at", "_sockets", "last_seen")

    def __init__(self) -> None:
        self.last_seen: dict[PlayerId, Millis] = {}
        self._requested_at: dict[PlayerId, Millis] = {}
        self._sockets: Counter[PlayerId] = Counter()

    def requested(self, player: PlayerId, now: Millis) -> None:
        self._requested_at[player] = self.last_seen[player] = now

    def connected(self, player: PlayerId, now: Millis) -> None:
        self._sockets[player] += 1
        self.last_seen[player] = now

    def disconnected(self, player: PlayerId) -> None:
        self._sockets -= Counter([player])

    def online(self, now: Millis) -> set[PlayerId]:
        recent = (player for player, at in self._requested_at.items() if now - at < ONLINE_AFTER_REQUEST)
        return {*self._sockets, *recent}

    def keep_only(self, seated: set[PlayerId]) -> None:
        for player in self.last_seen.keys() - seated:
            del self.last_seen[player], self._sockets[player]
            self._requested_at.pop(player, None)
