"""A table of Bunker, in the words of the game, with ways to stack the deck and load the dice."""

from random import Random

from msgspec.structs import replace

from igroteka.engine import Text
from igroteka.games.bunker import BUNKER, decks
from igroteka.games.bunker.cards import Card
from igroteka.games.bunker.dossier import Dossier
from igroteka.games.bunker.state import Omen
from igroteka.games.bunker.terms import CHOICES, GAUGES, TRAITS
from igroteka.games.bunker.world import World
from tests.games.play import Play

SUCCESS, FAILURE, WOUND, DEATH = 0, 60, 76, 99  # rolls, for someone with blank cards


class LoadedDice(Random):
    """Percent rolls come from `rolls`, and then are all `usual`. Everything else is chance."""

    rolls = ()
    usual = SUCCESS

    def randrange(self, *args):
        if args != (100,):
            return super().randrange(*args)
        roll, *self.rolls = self.rolls or [self.usual]
        return roll


class BunkerTable(Play):
    def __init__(self, players=6, **settings):
        super().__init__(BUNKER, players, **settings)

    def rig(self, **changes):
        self.state = replace(self.state, **changes)
        return self

    def blank(self):
        """No card means anything, nobody has a power, nothing will be found, and every roll succeeds."""
        self.rng = LoadedDice(self.rng.random())
        shelter = replace(self.state.world.shelter, tags={}, boosts={}, rule=None)
        return self.rig(
            world=World(replace(self.state.world.catastrophe, tags={}), shelter),
            dossiers={
                player: Dossier({t: Card(f"{player}_{t}", Text.typed(f"{player}'s {t}")) for t in TRAITS})
                for player in self.state.inside
            },
            hands=dict.fromkeys(self.state.inside, ()),
            omens=(),
        ).set_gauges(3, 3, 3)

    def set_gauges(self, *levels):
        return self.rig(gauges=dict(zip(GAUGES, levels, strict=True)))

    def shelter_with(self, **changes):
        world = self.state.world
        return self.rig(world=replace(world, shelter=replace(world.shelter, **changes)))

    def give(self, player, trait, card_id=None, *, tags=(), **aptitudes):
        """A card from the deck by its id, or one made up on the spot."""
        made_up = Card(
            f"{player}_special_{trait}", Text.typed(f"{player}'s special {trait}"), aptitudes, tags
        )
        card = next(card for card in decks.traits(trait) if card.id == card_id) if card_id else made_up
        dossiers = self.state.dossiers
        return self.rig(dossiers=dossiers | {player: dossiers[player].with_card(trait, card)})

    def hand(self, player, *powers):
        return self.rig(hands=self.state.hands | {player: powers})

    def expect_finding(self, circle, *, redeems=False):
        return self.rig(omens=(*self.state.omens, Omen(circle, redeems)))

    def dice(self, *rolls, usual=SUCCESS):
        self.rng.rolls, self.rng.usual = rolls, usual
        return self

    @property
    def phase(self):
        return self.view.phase

    @property
    def selection(self):
        return self.view.selection

    @property
    def gauges(self):
        return tuple(self.view.gauges[gauge] for gauge in GAUGES)

    def card(self, player, trait):
        return self.me(player).dossier[trait].id

    def told(self, kind):
        return [event for event in self.events if event.__struct_config__.tag == kind]

    def upshots(self, topic):
        return [event for event in self.told("upshot") if event.topic == topic]

    def choices(self, player, kind, field):
        return [value for offer in self.offers(player, kind) for value in offer.choose.get(field, ())]

    def seen_by(self, *viewers):
        return [self.bytes_for(viewer) for viewer in viewers], len(self.events)

    def move_on(self):
        self.do(self.table.host, "move_on")
        return self

    def all_ready(self):
        for player in self.view.awaited:
            self.do(player, "ready")
        return self

    def reveal_next(self):
        player = self.selection.turn
        self.do(player, "reveal", trait=self.choices(player, "reveal", "trait")[0])
        return self

    def to_ballot(self):
        while self.phase == "reveal":
            self.reveal_next()
        return self

    def vote(self, **votes):
        for voter, target in votes.items():
            self.do(voter, "vote" if voter in self.view.inside else "voice", target=target)
        return self

    def vote_out(self, target):
        self.to_ballot()
        other = next(player for player in self.view.inside if player != target)
        return self.vote(**{voter: other if voter == target else target for voter in self.view.awaited})

    def tie(self):
        """Each votes for the next."""
        inside = self.to_ballot().view.inside
        return self.vote(**dict(zip(inside, (*inside[1:], inside[0]), strict=True)))

    def agree_to(self, what):
        first, *others = self.view.inside
        self.do(first, "propose", what=what)
        for player in others:
            self.do(player, "consent", agree=True)
        return self

    def use(self, player, power, **fields):
        self.do(player, "power", power=power, **fields)
        return self

    def to_duties(self):
        """The last seats are exiled."""
        while self.selection:
            self.vote_out(self.view.inside[-1])
        return self

    def tonight(self, *, volunteers=1, **changes):
        """Rewrite the night that has fallen: an attack that calls for `defend`, with a task to `gather`."""
        incident = self.state.incident
        usual = {"kind": "attack", "calls_for": "defend", "gauge": "safety", "room": "defence", "tags": {}}
        incident = replace(incident, **usual | changes, task=replace(incident.task, choice="gather"))
        phase = replace(self.state.phase, volunteers_needed=volunteers)
        return self.rig(incidents=(*self.state.incidents[:-1], incident), phase=phase)

    def exile_does(self, exile, job, plan="work"):
        if self.offers(exile, "line"):
            self.do(exile, "line", line=decks.jobs()[job].line)
        self.do(exile, "job", job=job)
        self.do(exile, "plan", plan=plan)
        return self

    def act(self, *choices):
        """Those inside move in their order, and exiles who have not decided are passed."""
        night = self.view.night
        for choice in choices:
            assert choice in CHOICES
            self.do(self.view.tonight.turn, "act", choice=choice)
        if self.view.tonight and self.view.night == night and not self.view.tonight.turn:
            self.move_on()
        return self

    def quiet_night(self):
        """One volunteers and the rest answer the event."""
        return self.tonight().act("gather", *["defend"] * (len(self.view.inside) - 1))

    def pay(self, *votes):
        for voter, vote in zip(self.view.inside, votes, strict=True):
            self.do(
                voter, "pay", **({"give": "admit", "exile": vote} if vote[0].isupper() else {"give": vote})
            )
        return self

    def to_dawn(self):
        while self.phase != "dawn":
            self.move_on()
        return self


def selecting(players=6, **settings):
    return BunkerTable(players, **settings).blank().all_ready()


def voting(players=6, **settings):
    return selecting(players, **settings).to_ballot()


def sealed(players=6, **settings):
    """Anna, Boris and Vera stay; Egor, Dasha and Gleb are exiled."""
    return selecting(players, **settings).to_duties()


def at_night(players=6, **settings):
    return sealed(players, **settings).all_ready().tonight()
