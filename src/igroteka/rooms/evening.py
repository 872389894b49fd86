"""The evening's board: wins across games, and awards for what really happened."""

from collections import Counter
from collections.abc import Collection

from msgspec import Struct

from igroteka.engine import Outcome, PlayerId, Text
from igroteka.rooms.room import Evening


class Standing(Struct, frozen=True):
    player: PlayerId
    played: int
    wins: dict[str, int]  # by game


class Honour(Struct, frozen=True):
    id: str
    title: Text
    about: Text
    count: int
    players: list[PlayerId]


class Board(Struct, frozen=True):
    games: int
    standings: list[Standing]  # most wins first
    awards: list[Honour]  # most earned first


def record(evening: Evening, game: str, outcome: Outcome, seated: Collection[PlayerId]) -> Evening:
    played, wins, feats = dict(evening.played), dict(evening.wins), dict(evening.feats)
    for player in filter(seated.__contains__, outcome.players):
        earned = Counter(award.id for earner, award in outcome.feats if earner == player)
        played[player] = played.get(player, 0) + 1
        wins[player] = dict(Counter(wins.get(player)) + Counter({game: int(player in outcome.winners)}))
        feats[player] = dict(Counter(feats.get(player)) + earned)
    awards = {**evening.awards, **{award.id: award for _, award in outcome.feats}}
    return Evening(evening.games + 1, played, wins, feats, awards)


def board(evening: Evening) -> Board:
    standings = [
        Standing(player, played, dict(evening.wins[player])) for player, played in evening.played.items()
    ]
    honours = []
    for award in evening.awards.values():
        counts = {player: feats.get(award.id, 0) for player, feats in evening.feats.items()}
        if most := max(counts.values(), default=0):
            leaders = [player for player, count in counts.items() if count == most]
            honours.append(Honour(award.id, award.title, award.about, most, leaders))
    return Board(
        games=evening.games,
        standings=sorted(standings, key=lambda standing: -sum(standing.wins.values())),
        awards=sorted(honours, key=lambda honour: (-honour.count, len(honour.players))),
    )
