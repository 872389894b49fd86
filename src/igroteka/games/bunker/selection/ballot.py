"""Votes, the voice from outside, the tally and exile."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from igroteka.engine import Context, PlayerId, Text
from igroteka.games.bunker.edits import credit, in_camp, on_floor, open_cards, plurality, without
from igroteka.games.bunker.events import Cancellation, CastVote, Exiled, Tallied, Void
from igroteka.games.bunker.faces import Entry
from igroteka.games.bunker.selection.circles import go_on
from igroteka.games.bunker.state import Ballot, Match
from igroteka.games.bunker.telling import announce, record, show
from igroteka.games.bunker.terms import TRAITS
from igroteka.games.bunker.words import WORDS, listed, narrate, word

SECONDS_A_VOTE = 0.5


def has_voice(match: Match) -> bool:
    return match.to_go == 1 and bool(match.outside) and not match.floor.voice_spent


def yet_to_vote(match: Match, ballot: Ballot) -> tuple[PlayerId, ...]:
    waiting = [player for player in match.inside if player not in ballot.votes]
    if has_voice(match):
        waiting += [exile for exile in match.outside if exile not in ballot.voices]
    return tuple(waiting)


def refund(match: Match, player: PlayerId, power: str) -> Match:
    return replace(match, hands={**match.hands, player: (*match.hands[player], power)})


def call_off(match: Match) -> Match:
    """An open ballot that will not be counted gives its powers back."""
    if not isinstance(ballot := match.phase, Ballot):
        return match
    for player in ballot.shields:
        match = refund(match, player, "shield")
    for player in ballot.cancels:
        match = refund(match, player, "cancel")
    return replace(match, phase=Ballot())


def close(match: Match, ballot: Ballot, ctx: Context) -> Match:
    tally = _tally(match, ballot)
    match = replace(match, tally=tally)
    if ballot.voices and plurality(ballot.voices.values()) is None:
        match = record(match, WORDS.say("voice_split"))
    for move in hidden_moves(match, tally):
        match = record(match, move.text, *move.players)
    show(tally, ctx, staging=2 + SECONDS_A_VOTE * len(tally.votes))
    match = record(match, _roll_call(match, tally))
    match = credit(
        match, "unsinkable", {vote.target: 0 for vote in tally.votes if vote.target != tally.exiled}
    )
    voice_spent = match.floor.voice_spent or any(vote.voter is None for vote in tally.votes)
    match = on_floor(match, proposal=None, voice_spent=voice_spent, megaphones=(), protected=())
    match = in_camp(match, scouts=match.outside)
    if tally.exiled is not None:
        return exile(match, tally.exiled, ctx, by_lot=False)
    tied = tally.leaders or tuple(player for player in match.inside if player not in tally.shields)
    match = on_floor(match, ties=match.floor.ties + 1, tied=tied, have_proposed=())
    return go_on(replace(match, schedule=match.schedule.with_extra_circle()), ctx)


def exile(match: Match, player: PlayerId, ctx: Context, *, by_lot: bool) -> Match:
    known = match.opened[player]
    match = replace(
        on_floor(open_cards(match, player, TRAITS), ties=0, tied=()),
        inside=without(match.inside, player),
        outside=(*match.outside, player),
        hands={**match.hands, player: ()},
        schedule=match.schedule.after_exile(),
        feats=without(match.feats, (player, "unsinkable")),
    )
    text = narrate("exiled_by_lot" if by_lot else "exiled", ctx, name=match.names[player])
    exiled = Exiled(text, player, match.dossiers[player].faces(), known, by_lot)
    return go_on(announce(match, exiled, ctx, player, staging=5), ctx)


def _tally(match: Match, ballot: Ballot) -> Tallied:
    shields = tuple(p for p in match.inside if p in ballot.shields or p in match.floor.protected)
    votes = tuple(_cast(match, ballot, shields))
    counts: Counter[PlayerId] = Counter()
    for vote in votes:
        if vote.void is None:
            counts[vote.target] += vote.weight
    leaders = tuple(player for player, count in counts.items() if count == max(counts.values()))
    exiled = leaders[0] if len(leaders) == 1 else None
    return Tallied(
        text=_in_words([_figure(match, *count) for count in counts.most_common()], leaders),
        votes=votes,
        cancels=tuple(Cancellation(by, ballot.cancels[by]) for by in match.inside if by in ballot.cancels),
        shields=shields,
        counts=dict(counts.most_common()),
        leaders=leaders,
        exiled=exiled,
        known=match.opened[exiled] if exiled else (),
    )


def _cast(match: Match, ballot: Ballot, shields: tuple[PlayerId, ...]) -> Iterator[CastVote]:
    def void(voter: PlayerId | None, target: PlayerId) -> Void | None:
        if voter in ballot.cancels.values():
            return "cancelled"
        if voter in ballot.shields:
            return "own_shield"
        return "shielded" if target in shields else None

    for voter in match.inside:
        if (target := ballot.votes.get(voter)) is not None:
            yield CastVote(voter, target, 2 if voter in match.floor.megaphones else 1, void(voter, target))
    if (target := plurality(ballot.voices.values())) is not None:
        yield CastVote(None, target, 1, void(None, target))


def hidden_moves(match: Match, tally: Tallied) -> Iterator[Entry]:
    """The tally stages these, and without them its figures would not add up in the chronicle."""
    name = match.name
    for voice in (vote for vote in tally.votes if vote.voter is None):
        yield Entry(WORDS.say("voice_cast", target=name(voice.target)), (voice.target,))
    for cancel in tally.cancels:
        text = WORDS.say("vote_cancelled", name=name(cancel.by), target=name(cancel.target))
        yield Entry(text, (cancel.by, cancel.target))
    for player in tally.shields:
        is_own = any(vote.voter == player and vote.void == "own_shield" for vote in tally.votes)
        cover = WORDS.say("shield_raised" if is_own else "protected", name=name(player))
        lost = [vote for vote in tally.votes if vote.target == player and vote.void == "shielded"]
        in_vain = [WORDS.say("votes_lost", voters=_voters(match, lost))] if lost else []
        yield Entry(Text.join((cover, *in_vain)), (player,))


def _roll_call(match: Match, tally: Tallied) -> Text:
    """The screen shows the votes fly. The chronicle has to say whose they were."""
    figures = [
        WORDS.say(
            "figure_by",
            figure=_figure(match, target, count),
            voters=_voters(match, [vote for vote in tally.votes if vote.target == target and not vote.void]),
        )
        for target, count in tally.counts.items()
    ]
    return _in_words(figures, tally.leaders)


def _voters(match: Match, votes: list[CastVote]) -> Text:
    def voter(vote: CastVote) -> Text:
        if vote.voter is None:
            return word("outside_voice")
        name = match.name(vote.voter)
        return name if vote.weight == 1 else WORDS.say("loud_voter", name=name)

    return listed(voter(vote) for vote in votes)


def _figure(match: Match, target: PlayerId, count: int) -> Text:
    return Text.typed(f"{match.names[target]} — {count}")


def _in_words(figures: list[Text], leaders: tuple[PlayerId, ...]) -> Text:
    if not figures:
        return word("tally_empty")
    return WORDS.say("tally" if len(leaders) == 1 else "tally_tied", figures=listed(figures))
