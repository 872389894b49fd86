"""Starting a game, and dealing cards during it."""

from collections.abc import Iterable, Sequence
from math import ceil
from typing import get_args

from igroteka.engine import Context, Outlook, OwnPack, PlayerId, folded, steps
from igroteka.games.bunker import decks, packs, tuning
from igroteka.games.bunker.cards import Card, Catastrophe, Shelter
from igroteka.games.bunker.dossier import Dossier, agrees
from igroteka.games.bunker.events import SirensSounded
from igroteka.games.bunker.selection.schedule import Schedule
from igroteka.games.bunker.state import FEWEST_PLACES, Briefing, Floor, Match, Omen, Pace, Settings
from igroteka.games.bunker.telling import announce, open_chapter, record
from igroteka.games.bunker.terms import GAUGES, NIGHTS, TRAITS, Trait
from igroteka.games.bunker.words import WORDS, quoted, word
from igroteka.games.bunker.world import World

LARGE_TABLE = 10  # from here the pace is short and the speech clock on, unless the host says otherwise
LARGE_TABLE_SPEECH = 20
USUAL_SPEECHES = (0, 15, 20, 30, 45, 60, 90, 120)
MAY_REPEAT: tuple[Trait, ...] = ("build", "orientation")
# Seconds of talk, for the lobby's estimate.
A_REVEAL, A_BALLOT, A_NIGHT_MOVE, A_NIGHT_BESIDES, THE_REST = 25, 100, 20, 120, 360


def places_for(settings: Settings, players: int) -> int:
    return settings.places or max(FEWEST_PLACES, players // 2)


def speech_seconds(settings: Settings, players: int) -> int:
    if settings.speech_seconds is not None:
        return settings.speech_seconds
    return LARGE_TABLE_SPEECH if players >= LARGE_TABLE else 0


def _schedule(settings: Settings, players: int) -> Schedule:
    short = settings.pace == "short" if settings.pace else players >= LARGE_TABLE
    return Schedule.plan(max(1, players - places_for(settings, players)), short=short)


def outlook(settings: Settings, players: int, own_packs: Sequence[OwnPack]) -> Outlook:
    places, ballots = places_for(settings, players), _schedule(settings, players).ballots
    reveals = sum(players - sum(after < circle for after in ballots) for circle in range(1, ballots[-1] + 1))
    selection = reveals * (speech_seconds(settings, players) or A_REVEAL) + len(ballots) * A_BALLOT
    no_ballot = settings.places is not None and places >= players
    return Outlook(
        minutes=ceil((selection + NIGHTS * (places * A_NIGHT_MOVE + A_NIGHT_BESIDES) + THE_REST) / 60),
        obstacle=WORDS.say("too_many_places", places=places, players=players) if no_ballot else None,
        notes=tuple(packs.top_up_notes(packs.own_cards(own_packs, settings), settings, players)),
        choices={
            "places": steps(range(FEWEST_PLACES, players), settings.places, places_for(Settings(), players)),
            "pace": (None, *get_args(Pace)),
            "speech_seconds": steps(
                USUAL_SPEECHES, settings.speech_seconds, speech_seconds(Settings(), players)
            ),
        },
    )


def start(settings: Settings, own_packs: Sequence[OwnPack], ctx: Context) -> Match:
    players = ctx.table.players
    world = World(draw_catastrophe(settings, ctx), draw_shelter(settings, ctx))
    schedule = _schedule(settings, len(players))
    dossiers, spare = _deal_dossiers(packs.own_cards(own_packs, settings), settings, ctx)
    match = Match(
        settings=settings,
        names={player: ctx.table.names[player] for player in players},
        world=world,
        dossiers=dossiers,
        spare=spare,
        opened=dict.fromkeys(players, ()),
        hands=_deal_hands(ctx),
        phase=Briefing(),
        places=places_for(settings, len(players)),
        inside=players,
        gauges={gauge: world.shelter.gauges[gauge] for gauge in GAUGES},
        schedule=schedule,
        floor=Floor(opener=ctx.rng.choice(players)),
        omens=_draw_omens(schedule, ctx),
    )
    text = WORDS.say("sirens", catastrophe=quoted(world.catastrophe.name), story=world.catastrophe.story)
    match = announce(
        open_chapter(match, word("chapter_selection")), SirensSounded(text, world.catastrophe_face()), ctx
    )
    return record(
        match, WORDS.say("shelter_is", shelter=quoted(world.shelter.name), story=world.shelter.story)
    )


def draw_catastrophe(settings: Settings, ctx: Context, besides: str = "") -> Catastrophe:
    cards = decks.suitable(decks.catastrophes(), gentle=settings.gentle)
    return ctx.draw("bunker.catastrophe", (card for card in cards if card.id != besides), 1)[0]


def draw_shelter(settings: Settings, ctx: Context, besides: str = "") -> Shelter:
    cards = decks.suitable(decks.shelters(), gentle=settings.gentle)
    return ctx.draw("bunker.shelter", (card for card in cards if card.id != besides), 1)[0]


def _draw_omens(schedule: Schedule, ctx: Context) -> tuple[Omen, ...]:
    circles = ctx.rng.sample(range(2, schedule.ballots[-1] + 1), ctx.rng.choice((2, 3)))
    return tuple(Omen(circle, redeems=circle == circles[0]) for circle in sorted(circles))


def _deal_hands(ctx: Context) -> dict[PlayerId, tuple[str, ...]]:
    scarlet = ctx.rng.sample(list(decks.scarlet()), len(decks.scarlet()))
    hands: dict[PlayerId, tuple[str, ...]] = {}
    for player in ctx.table.players:
        first, second = ctx.rng.sample(list(decks.powers()), 2)
        hands[player] = (
            first,
            scarlet.pop() if scarlet and ctx.rng.random() < tuning.SCARLET_HANDS else second,
        )
    return hands


def _deal_dossiers(
    own: packs.OwnCards, settings: Settings, ctx: Context
) -> tuple[dict[PlayerId, Dossier], dict[Trait, tuple[Card, ...]]]:
    players = ctx.table.players
    own_share = ceil(len(players) / 2) if packs.is_mixed(settings) else len(players)
    held: dict[PlayerId, dict[Trait, Card]] = {player: {} for player in players}
    spare = {}
    for trait in sorted(TRAITS, key=lambda trait: trait != "bio"):  # age first: the rest must suit it
        own_pile = ctx.unseen_first(packs.seen_as(trait, settings), own[trait])
        pile = [*own_pile[:own_share], *_worded_otherwise(packs.built_in(trait, settings, ctx), own_pile)]
        for player in ctx.rng.sample(players, len(players)):
            card = held[player][trait] = next(card for card in pile if agrees(trait, card, held[player]))
            pile.remove(card)
            pile += [card] if trait in MAY_REPEAT else []
        ctx.mark_seen(packs.seen_as(trait, settings), [cards[trait] for cards in held.values()])
        if left := own_pile[own_share : own_share + len(players)]:
            spare[trait] = tuple(left)
    return {player: Dossier({t: cards[t] for t in TRAITS}) for player, cards in held.items()}, spare


def _worded_otherwise(cards: Iterable[Card], taken: Sequence[Card]) -> Iterable[Card]:
    """A host's card may say the very same as a built-in one."""
    if not taken:
        return cards
    texts = {folded(text) for card in taken for text in (card.text.ru, card.text.en)}
    return (card for card in cards if texts.isdisjoint((folded(card.text.ru), folded(card.text.en))))


def fresh_card(match: Match, player: PlayerId, trait: Trait, ctx: Context) -> Card:
    """A card that nobody holds and that suits the rest of the dossier; the same one if there is no such."""
    cards = match.dossiers[player].cards
    held = (
        [cards[trait]] if trait in MAY_REPEAT else [other.cards[trait] for other in match.dossiers.values()]
    )
    pile = _worded_otherwise([*match.spare.get(trait, ()), *packs.built_in(trait, match.settings, ctx)], held)
    card = next((card for card in pile if agrees(trait, card, cards)), cards[trait])
    ctx.mark_seen(packs.seen_as(trait, match.settings), [card])
    return card
