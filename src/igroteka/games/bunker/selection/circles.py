"""The course of selection: circles of reveals, the ballots between them, and the door that closes after."""

from msgspec.structs import replace

from igroteka.engine import Context, PlayerId
from igroteka.games.bunker.deal import speech_seconds
from igroteka.games.bunker.dossier import face
from igroteka.games.bunker.edits import on_floor, open_cards, without
from igroteka.games.bunker.events import BallotOpened, CircleBegan, DoorSealed, LastWord, Revealed
from igroteka.games.bunker.faces import Spotlight
from igroteka.games.bunker.packs import deck_of
from igroteka.games.bunker.selection import findings
from igroteka.games.bunker.state import Ballot, Circle, Match
from igroteka.games.bunker.survival import duties
from igroteka.games.bunker.telling import announce, show
from igroteka.games.bunker.terms import Trait
from igroteka.games.bunker.words import WORDS, quoted, word

LAST_WORD_SECONDS = 15  # where there is no speech clock


def go_on(match: Match, ctx: Context) -> Match:
    """What follows the briefing, a circle or a ballot."""
    if match.to_go <= 0:
        return _seal(match, ctx)
    return open_ballot(match, ctx) if _is_ballot_next(match) else _begin_circle(match, ctx)


def _is_ballot_next(match: Match) -> bool:
    return match.schedule.is_ballot_due or not match.secretive


def _begin_circle(match: Match, ctx: Context) -> Match:
    seats = list(match.names)
    after = seats.index(match.floor.opener) + 1
    order = tuple(p for p in seats[after:] + seats[:after] if p in match.secretive)
    match = replace(match, schedule=match.schedule.next_circle(), phase=Circle(order, ctx.now))
    circle = match.schedule.circle
    show(CircleBegan(word("circle_began", circle=circle), circle), ctx)
    return findings.bring_out(on_floor(match, opener=order[0], have_proposed=()), ctx, through=circle)


def whose_turn(match: Match, circle: Circle) -> tuple[PlayerId, ...]:
    return yet_to_reveal(match, circle)[:1]


def yet_to_reveal(match: Match, circle: Circle) -> tuple[PlayerId, ...]:
    return tuple([player for player in circle.order if player in match.secretive])


def reveal(match: Match, circle: Circle, player: PlayerId, trait: Trait, ctx: Context) -> Match:
    card = match.dossiers[player].cards[trait]
    label = word(deck_of(trait, match.settings))
    text = WORDS.say("revealed", name=match.names[player], trait=label, card=quoted(card.text))
    ctx.show(Revealed(text, player, trait, face(card)), seconds=3)
    match = on_floor(open_cards(match, player, [trait]), spotlight=Spotlight(player, trait))
    match = end_turn(match, circle, player, ctx)
    is_last = yet_to_reveal(match, circle) in ((), (player,))
    return _last_word(match, player, trait, ctx) if is_last and _is_interlude_next(match) else match


def _is_interlude_next(match: Match) -> bool:
    """A ballot or a finding, either of which takes the screen."""
    is_finding_due = any(omen.circle <= match.schedule.circle + 1 for omen in match.omens)
    return _is_ballot_next(match) or is_finding_due


def _last_word(match: Match, player: PlayerId, trait: Trait, ctx: Context) -> Match:
    """Only the screen waits for the speech: the rules go on. A bot makes none."""
    if player in ctx.table.bots:
        return match
    seconds = speech_seconds(match.settings, len(match.names)) or LAST_WORD_SECONDS
    ctx.show(LastWord(WORDS.say("last_word", name=match.names[player]), player, trait), seconds)
    return on_floor(match, spotlight=None)


def end_turn(match: Match, circle: Circle, player: PlayerId, ctx: Context) -> Match:
    return replace(match, phase=Circle(without(circle.order, player), ctx.now))


def open_ballot(match: Match, ctx: Context, *, afresh: bool = False) -> Match:
    """Open the next ballot now. Findings of the circles that this cuts come out first."""
    planned = match.schedule.ballots[0]
    occasion = (
        "after_tie" if match.floor.ties else "in_a_row" if isinstance(match.phase, Ballot) else "opened"
    )
    match = replace(match, schedule=match.schedule.with_ballot_now(), phase=Ballot())
    match = findings.bring_out(match, ctx, through=planned)
    cut = planned - match.schedule.circle
    match = replace(match, omens=tuple(replace(omen, circle=omen.circle - cut) for omen in match.omens))
    last = match.to_go == 1
    text = word("ballot_afresh" if afresh else f"last_ballot_{occasion}" if last else f"ballot_{occasion}")
    show(BallotOpened(text, last), ctx)
    opened = match.floor.ballots_opened + 1
    return on_floor(match, spotlight=None, proposal=None, ballots_opened=opened, places_fixed=last)


def _seal(match: Match, ctx: Context) -> Match:
    match = findings.bring_out(on_floor(match, proposal=None), ctx, through=match.schedule.circle)
    sealed = DoorSealed(WORDS.say("sealed", names=match.name(*match.inside)), match.inside)
    return duties.begin(announce(match, sealed, ctx, *match.inside, staging=2))
