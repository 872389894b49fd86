"""Every number that the balance rests on. Chances are percents. docs/balance.md says what they achieve."""

from igroteka.games.bunker.terms import Choice, Gauge, Line

POINT = 5  # what one point on a card adds to a chance
LEAST_CHANCE, BEST_CHANCE = 5, 95
WOUNDED = -10
OWN_CARD_POINTS = 2  # a host's card that helps or hurts a duty
SCARLET_HANDS = 1 / 8

# Duties
DUTY_BASE = 45
EACH_OTHER_DUTY = -5
NOT_FIRST_DUTY = -5
SECOND_HOLDER = 5  # and half of their own fitness, if they have any
ROOM_DAMAGE = -10
WORST_DAMAGE = 2
ANSWER_BOOST = 2  # points, when the answer to a finding improves a duty

# Nights
NIGHT_BASE = 45
FITS_EVENT = 15
FITS_NOTHING = -15
BLOW = 2  # levels that an unanswered event costs
TASK_GAIN = 1
TASK_LOSS: dict[Gauge, int] = {"supplies": -1, "morale": -1}
SUPPER = 1  # supplies a night; one more when provisions fail
WOUND_SHARE: dict[Choice, int] = {"fix": 20, "gather": 24, "defend": 24}  # of failures
DEATH_SHARE: dict[Choice, int] = {"fix": 30, "gather": 37, "defend": 37}
COVERED_RISK = 33  # what is left of a risk when someone else defends


def successes_needed(alive: int) -> int:
    return max(1, (alive + 1) // 3)


def danger(places: int) -> int:
    """Percent of the usual risk: the fewer the hands, the more each must dare."""
    return 120 if places <= 3 else 100 if places <= 5 else 90 if places <= 6 else 75


def volunteers_needed(alive: int) -> range:
    return range(1 if alive < 6 else 2, min(3, max(1, alive // 2)) + 1)


# Exiles
JOB_BASE: dict[Line, int] = {"help": 40, "harm": 30, "seek": 45}
SCOUTING_BASE = 50
MOST_GEAR = 2
PLAN_LIFT = 15
GIFT_LIFT = 15  # for helpers, the night after
SHELTER_RULE = 15
SABOTAGE_CEILING = 2  # jobs that take effect in one night
SEARCH_PACE = 2.15  # percent for each step of a job's `search`
GIFT_SEARCH = 20
OLD_MAPS = 8

# Dawn
DAWN_BASE = 22
DAWN_GAUGE = 4  # a level
DAWN_DUTY = 4  # a point
DAWN_TAG = 5  # a point
DAWN_DAMAGE = -3  # a level
# What each duty must bring just to break even. By places: a larger shelter asks more.
DAWN_PAR = {2: -8, 3: 2, 4: 11, 5: 14, 6: 17, 7: 20, 8: 24}
TRIUMPH_FROM, HELD_FROM, FELL_FROM = 85, 55, 30
RECOVERY_BASE = 60  # a wounded insider's chance to see the morning
REFUGE_BASE = 0
REFUGE_LINE: dict[Line, int] = {"seek": 37, "help": 13, "harm": -15}
REFUGE_GIFTS = (0, 18, 22, 25)  # by the number of gifts
REFUGE_STOCK, REFUGE_COMFORT = 3, 3  # a level
MOST_STOCK = MOST_COMFORT = 3
