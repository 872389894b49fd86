"""The show: public events laid out on a timeline, so every device knows what the screen is playing."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from igroteka.engine.clock import SECOND, Millis

# A table that plays on while this much is still queued has stopped watching, and the queue is dropped.
MAX_BACKLOG = 45 * SECOND


class Event(Struct, frozen=True, tag_field="kind"):
    """Something that everyone may know has happened. A game subclasses it, with a `tag`."""


E = TypeVar("E")


class Beat(Struct, Generic[E], frozen=True):
    id: int
    starts_at: Millis
    ends_at: Millis
    event: E


class Timeline(Struct, Generic[E], frozen=True):
    """Beats in server time. Finished ones stay until the next is added, so a secret move changes nothing."""

    beats: tuple[Beat[E], ...] = ()
    count: int = 0
    quiet_at: Millis = 0

    def add(self, events: Sequence[tuple[E, Millis]], now: Millis) -> "Timeline[E]":
        if not events:
            return self
        watching = self.quiet_at - now <= MAX_BACKLOG
        beats = [beat for beat in self.beats if watching and beat.ends_at > now]
        at = beats[-1].ends_at if beats else now
        for number, (event, length) in enumerate(events, self.count + 1):
            beats.append(Beat(number, at, at + length, event))
            at += length
        return Timeline(tuple(beats), self.count + len(events), at)

    def playing(self, now: Millis) -> Beat[E] | None:
        return next((beat for beat in self.beats if beat.ends_at > now), None)

    def skip(self, now: Millis) -> "Timeline[E]":
        """End the beat that is playing, and bring the rest forward."""
        current = self.playing(now)
        if current is None:
            return self.cut(now)
        rest = (beat for beat in self.beats if beat.id > current.id)
        return replace(self, beats=tuple(rest)).shift(now - current.ends_at)

    def shift(self, by: Millis) -> "Timeline[E]":
        beats = (replace(b, starts_at=b.starts_at + by, ends_at=b.ends_at + by) for b in self.beats)
        return Timeline(tuple(beats), self.count, self.quiet_at + by)

    def cut(self, now: Millis) -> "Timeline[E]":
        return Timeline((), self.count, min(self.quiet_at, now))
