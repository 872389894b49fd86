"""The one way to say no: a stable code for programs and a sentence for the player."""

from typing import Literal

from igroteka.engine.text import Text

RefusalKind = Literal[
    "malformed",
    "unauthorized",
    "forbidden",
    "missing",
    "conflict",
    "too_large",
    "invalid",
    "too_often",
    "unavailable",
]


class Refusal(Exception):
    def __init__(self, code: str, kind: RefusalKind, message: Text, row: int | None = None) -> None:
        super().__init__(code, kind, message)
        self.code = code
        self.kind = kind
        self.message = message
        self.row = row  # of a host's list, for the page to point at
