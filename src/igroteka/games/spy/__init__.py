"""Spy: everyone but one knows where they are."""

from igroteka.engine import Game
from igroteka.games.spy import bot, deal, lists, locations, offers, rules, scoring, view
from igroteka.games.spy.events import SpyEvent
from igroteka.games.spy.moves import SpyMove
from igroteka.games.spy.state import SEATS, Match, Settings

SPY = Game(
    id="spy",
    seats=SEATS,
    settings_type=Settings,
    state_type=Match,
    public_type=view.SpyView,
    private_type=view.SpyMe,
    move_type=SpyMove,
    event_type=SpyEvent,
    outlook=deal.outlook,
    start=deal.start,
    offers=offers.offers,
    apply=rules.apply,
    view=view.view,
    private=view.private,
    leave=rules.leave,
    arrive=rules.arrive,
    deadline=rules.deadline,
    expire=rules.time_up,
    outcome=scoring.outcome,
    bot=bot.stand_in,
    packs=locations.pack_labels,
    census=locations.census,
    lists=lists.FORMAT,
)
