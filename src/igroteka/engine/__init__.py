"""What a game is: pure functions over frozen state, with time and randomness handed in."""

from igroteka.engine.clock import SECOND, Clock, Millis, TableTime
from igroteka.engine.context import Context, Seen
from igroteka.engine.game import AnyGame, Award, Choices, Game, Me, Outcome, Outlook, steps
from igroteka.engine.offers import Command, Move, MoveOn, Offer, Turn, find_offer, make_offer
from igroteka.engine.packs import OwnCard, OwnPack, PackLabel
from igroteka.engine.refusal import Refusal
from igroteka.engine.show import Beat, Event
from igroteka.engine.table import PlayerId, Table
from igroteka.engine.text import LANGUAGES, Lang, Text, folded

__all__ = [
    "LANGUAGES",
    "SECOND",
    "AnyGame",
    "Award",
    "Beat",
    "Choices",
    "Clock",
    "Command",
    "Context",
    "Event",
    "Game",
    "Lang",
    "Me",
    "Millis",
    "Move",
    "MoveOn",
    "Offer",
    "Outcome",
    "Outlook",
    "OwnCard",
    "OwnPack",
    "PackLabel",
    "PlayerId",
    "Refusal",
    "Seen",
    "Table",
    "TableTime",
    "Text",
    "Turn",
    "find_offer",
    "folded",
    "make_offer",
    "steps",
]
