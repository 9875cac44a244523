"""How the dice of one throw stand to each other, in plain words: `two pairs`, `the highest die`."""

from oddscalc.games.throw_marks import (
    DIE_NAMES,
    FULL_HOUSE,
    Alike,
    AllDifferent,
    Hand,
    HandMark,
    Straight,
)
from oddscalc.messages import gettext
from oddscalc.text.noun_phrases import NounPhrase
from oddscalc.text.small_words import ordinal, spelt


def hand_words(mark: HandMark, thrown: int) -> str:
    """What a throw of so many dice shows, whichever the faces are."""
    match mark:
        case Alike(dice, True):
            count, more = spelt(dice), spelt(dice + 1)
            return gettext("{count} dice alike but not {more}", count=count, more=more)
        case Alike(dice) if dice == thrown:
            return gettext("all its dice alike")
        case Alike(dice):
            return gettext("at least {count} dice alike", count=spelt(dice))
        case Hand() if mark == FULL_HOUSE:
            return gettext("a full house (three of one face and two of another)")
        case Hand():
            return gettext("two pairs (two of one face and two of another)")
        case Straight(length) if length == thrown:
            return gettext("{count} faces in sequence", count=spelt(length))
        case Straight(length):
            return gettext("at least {count} faces in sequence", count=spelt(length))
        case AllDifferent():
            return gettext("no two dice alike")


def measure_words(name: str, value: NounPhrase) -> str:
    """`a 6 as the highest die`, `a 6 on the first die`."""
    match name:
        case "highest die":
            return gettext("{face} as the highest die", face=value)
        case "lowest die":
            return gettext("{face} as the lowest die", face=value)
        case "product":
            return gettext("{number} as the product of the dice", number=value)
        case "difference":
            return gettext("{number} as the highest die minus the lowest", number=value)
    return gettext("{face} on {dice}", face=value, dice=nth_die(name))


def nth_die(name: str) -> str:
    return gettext("the {nth} die", nth=ordinal(DIE_NAMES.index(name) + 1))
