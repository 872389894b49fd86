"""Which circle each ballot follows."""

from math import ceil

from msgspec import Struct

MOST_CIRCLES, SHORT_CIRCLES = 7, 4
FIRST_BALLOT = 2  # never before this circle, unless everyone agrees


class Schedule(Struct, frozen=True):
    circle: int  # the one that is on, or that the open ballot follows
    ballots: tuple[int, ...]  # those still to come, an open one too

    @classmethod
    def plan(cls, to_go: int, *, short: bool) -> "Schedule":
        return cls(0, _spread(to_go, 0, SHORT_CIRCLES if short else min(MOST_CIRCLES, to_go + 3)))

    @property
    def is_ballot_due(self) -> bool:
        return self.ballots[0] <= self.circle

    def next_circle(self) -> "Schedule":
        return Schedule(self.circle + 1, self.ballots)

    def after_exile(self) -> "Schedule":
        return Schedule(self.circle, self.ballots[1:])

    def with_extra_circle(self) -> "Schedule":
        return self._moved(1)

    def with_ballot_now(self) -> "Schedule":
        return self._moved(self.circle - self.ballots[0])

    def respread(self, to_go: int, *, voting: bool) -> "Schedule":
        """The ballots that are now needed, over the circles that are left. An open ballot stays open."""
        last = self.ballots[-1]
        if voting and to_go > 0:
            ballots = (self.circle, *_spread(to_go - 1, self.circle, last))
        else:
            ballots = _spread(to_go, max(0, self.circle - 1), last)
        if to_go > len(self.ballots):  # when more must leave, no ballot is put off
            ballots = (*map(min, ballots, self.ballots), *ballots[len(self.ballots) :])
        return Schedule(self.circle, ballots)

    def _moved(self, circles: int) -> "Schedule":
        return Schedule(self.circle, tuple(after + circles for after in self.ballots))


def _spread(ballots: int, done: int, last: int) -> tuple[int, ...]:
    return tuple(max(FIRST_BALLOT, done + ceil(k * (last - done) / ballots)) for k in range(1, ballots + 1))
