"""The game's closed lists of words, as they go over the wire."""

from typing import Literal, get_args

Trait = Literal[
    "profession", "health", "skill", "phobia", "baggage", "secret", "bio", "build", "orientation",
]  # fmt: skip
Duty = Literal["provisions", "repair", "medicine", "defence", "future"]
Choice = Literal["fix", "gather", "defend"]
Aptitude = Literal[Duty, Choice]
Gauge = Literal["supplies", "safety", "morale"]
Line = Literal["help", "harm", "seek"]
Plan = Literal["search", "work"]
Motion = Literal["vote", "circle", "lot"]
Harm = Literal["none", "wound", "death"]
Grade = Literal["triumph", "held", "barely", "fell", "ruin"]
NightKind = Literal["attack", "breakdown", "find"]
Rule = Literal["sickbay", "thick_walls", "hidden_door", "back_door", "intercom", "old_maps", "cold_store"]

TRAITS: tuple[Trait, ...] = get_args(Trait)
DUTIES: tuple[Duty, ...] = get_args(Duty)
CHOICES: tuple[Choice, ...] = get_args(Choice)
APTITUDES: tuple[Aptitude, ...] = get_args(Aptitude)
GAUGES: tuple[Gauge, ...] = get_args(Gauge)
LINES: tuple[Line, ...] = get_args(Line)
PLANS: tuple[Plan, ...] = get_args(Plan)
MOTIONS: tuple[Motion, ...] = get_args(Motion)

TOP_LEVEL = 5  # of a gauge
NIGHTS = 3
HAUL: dict[Choice, Gauge] = {
    "gather": "supplies",
    "fix": "safety",
    "defend": "morale",
}  # what a success lifts
