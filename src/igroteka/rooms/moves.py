"""The commands of a room, whichever game is on."""

from collections.abc import Mapping
from typing import Any

from igroteka.engine import Move, PlayerId


class Pick(Move, frozen=True, tag="pick"):
    game: str
    settings: Mapping[str, Any] = {}


class Start(Pick, frozen=True, tag="start"):
    pass


class Say(Move, frozen=True, tag="say"):
    text: str
    channel: str


class AddBot(Move, frozen=True, tag="add_bot"):
    pass


class Remove(Move, frozen=True, tag="remove"):
    player: PlayerId


class SitOut(Move, frozen=True, tag="sit_out"):
    out: bool


class Leave(Move, frozen=True, tag="leave"):
    pass


class HandOver(Move, frozen=True, tag="hand_over"):
    player: PlayerId


class TakeOver(Move, frozen=True, tag="take_over"):
    pass


class Pause(Move, frozen=True, tag="pause"):
    pass


class Resume(Move, frozen=True, tag="resume"):
    pass


class Skip(Move, frozen=True, tag="skip"):
    pass


class ToLobby(Move, frozen=True, tag="to_lobby"):
    pass


class Lock(Move, frozen=True, tag="lock"):
    locked: bool


class HideCode(Move, frozen=True, tag="hide_code"):
    hidden: bool


class SetSound(Move, frozen=True, tag="sound"):
    volume: int
    muted: bool
    narration: bool


class Approve(Move, frozen=True, tag="approve"):
    mark: str


class Deny(Move, frozen=True, tag="deny"):
    mark: str


RoomMove = (
    Pick | Start | Say | AddBot | Remove | SitOut | Leave | HandOver | TakeOver | Pause | Resume | Skip
    | ToLobby | Lock | HideCode | SetSound | Approve | Deny
)  # fmt: skip
