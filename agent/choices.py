"""The ways in which a team can defend."""

from enum import StrEnum


class Defender(StrEnum):
    SHOOTCUT = "shootcut"
    """One belief over the stored plays from the whistle on, with their shots adapted to the field."""
    PAPER = "paper"
    """The method of Adachi et al., as published."""
    REACTIVE = "reactive"
    """No memory: it rates the threats that it can see."""
    STILL = "still"


class Fallback(StrEnum):
    """What a defender does while memory offers nothing."""

    HOLD = "hold"
    REACTIVE = "reactive"


class Keeper(StrEnum):
    NONE = "none"
    STILL = "still"
    ACTIVE = "active"
