"""Games run on table time, which stands still while the room is paused or the server is down."""

from typing import TypedDict

from msgspec import Struct
from msgspec.structs import replace

Millis = int
SECOND: Millis = 1000


class Clock(TypedDict, total=False):
    """A clock as viewers see it: `ends_at` in server time while it runs, `left` while it stands."""

    ends_at: Millis
    left: Millis


class TableTime(Struct, frozen=True):
    lag: Millis = 0  # how far table time has fallen behind the server's
    paused_at: Millis | None = None  # in table time

    @property
    def is_paused(self) -> bool:
        return self.paused_at is not None

    def at(self, server_time: Millis) -> Millis:
        return server_time - self.lag if self.paused_at is None else self.paused_at

    def on_server(self, table_time: Millis) -> Millis:
        return table_time + self.lag

    def clock(self, ends_at: Millis) -> Clock:
        if self.paused_at is None:
            return {"ends_at": self.on_server(ends_at)}
        return {"left": max(0, ends_at - self.paused_at)}

    def pause(self, server_time: Millis) -> "TableTime":
        return replace(self, paused_at=self.at(server_time))

    def resume(self, server_time: Millis) -> "TableTime":
        return TableTime(lag=server_time - self.at(server_time))

    def after_outage(self, length: Millis) -> "TableTime":
        return replace(self, lag=self.lag + length)
