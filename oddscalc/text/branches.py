"""The throws of one branch of a phase, and what they do, in words."""

from collections.abc import Sequence

from oddscalc.games.game import NOTHING, Condition, Event, Game, Held
from oddscalc.games.summary import Branch, branches
from oddscalc.games.throw_marks import Joined, ThrowMark, Total
from oddscalc.messages import gettext
from oddscalc.text.noun_phrases import NounPhrase, Parts, all_of, one_of
from oddscalc.text.plain import PlainWords
from oddscalc.text.small_words import listed
from oddscalc.words import capitalised


def totals_text(totals: Sequence[int]) -> str:
    """A list of totals. A run takes a dash, since `5 to 9` would read as a price."""
    if len(totals) > 3 and [*totals] == [*range(totals[0], totals[-1] + 1)]:
        return f"{totals[0]}–{totals[-1]}"
    return listed(totals)


def plain_totals(branch: Branch) -> list[int]:
    """The totals of a branch that is stated by those alone, and has every throw of them."""
    totals = [c[0].number for c in branch.conditions if len(c) == 1 and isinstance(c[0], Total)]
    return totals if len(totals) == len(branch.conditions) and not branch.overruled else []


def named_throws(game: Game, branch: Branch) -> NounPhrase:
    """The throws that the branch names, though an earlier branch may take some of them."""
    words, conditions = PlainWords(game.dice.count), branch.conditions
    totals = [first for first, *_ in conditions if isinstance(first, Total)]
    provisos = {condition[1:] for condition in conditions}
    if len(totals) == len(conditions) > 1 and len(provisos) == 1 and provisos != {()}:
        conditions = ((Joined((*totals,)), *provisos.pop()),)
    return one_of(_condition(condition, words) for condition in conditions)


def is_briefly_named(game: Game, branch: Branch) -> bool:
    """Whether each throw that it names takes only a word or two, as `7` and `a double` do."""
    words = PlainWords(game.dice.count)
    return not any(_condition(condition, words).parts for condition in branch.conditions)


def _condition(condition: Condition, words: PlainWords) -> NounPhrase:
    def say(mark: Held | ThrowMark) -> NounPhrase:
        if isinstance(mark, Held):
            return NounPhrase(gettext("the {main}", main=mark.name))
        is_short = words.is_named(mark) and not isinstance(mark, Joined)
        return words.name(mark) if is_short else words.noun(mark).one

    of_dice = tuple(mark for mark in condition if not isinstance(mark, Held))
    if len(condition) == 1:
        return say(condition[0])
    if len(of_dice) == len(condition):
        return say(Joined(of_dice, every=True))
    every = all_of([*map(say, condition)])
    return NounPhrase(
        gettext("a throw that is {throw}", throw=every), max(every.parts, Parts.WORDS)
    )


def throws_of(game: Game, branch: Branch) -> str:
    """The throws of a branch: `7 or 11`, `the Main`, or `any other total`."""
    if not branch.others:
        named = named_throws(game, branch).text
        return (
            gettext("any other throw that is {throw}", throw=named) if branch.overruled else named
        )
    if len(branch.throws) == len(game.dice.faces):
        return gettext("any total") if game.by_totals else gettext("any throw")
    return gettext("any other total") if game.by_totals else gettext("any other throw")


def does(game: Game, branch: Branch) -> str:
    """What a branch does, for the column of a table that follows its throws."""
    event, to = branch.event, next_stage(game, branch)
    if event.ends_round:
        return _ends(event)
    if event.sets and to:
        return gettext("becomes the {main}, and leads to the {stage}", main=event.sets, stage=to)
    if event.sets:
        return gettext("becomes the {main}", main=event.sets)
    if event == NOTHING:
        return gettext("leads to the {stage}", stage=to) if to else gettext("is thrown again")
    if to:
        return gettext("is {event}, and leads to the {stage}", event=event.one, stage=to)
    return gettext("is {event}, and is thrown again", event=event.one)


def _ends(event: Event) -> str:
    if event.wins:
        return gettext("is {event}, and wins", event=event.one)
    if event.loses:
        return gettext("is {event}, and loses", event=event.one)
    return gettext("is {event}, and draws the round", event=event.one)


def next_stage(game: Game, branch: Branch) -> str | None:
    """The stage that follows. After a number is set, the very next one goes without saying."""
    if not (branch.to and branch.event.sets):
        return branch.to
    stages = [*game.stages]
    moves = {
        (stages.index(phase.stage), stages.index(rule.to.stage))
        for phase, rules in game.table.items()
        for rule in rules.values()
        if rule.event == branch.event
    }
    return None if moves == {(stages.index(branch.to) - 1, stages.index(branch.to))} else branch.to


def event_gloss(game: Game, event: Event) -> str:
    """What an event is, where one phase alone has it: it is easily taken for its totals."""
    phases = [phase for phase in game.table if game.totals(phase, event)]
    if not event.ends_round or len(phases) != 1 or len(game.table) == 1:
        return ""
    throws = listed(throws_of(game, b) for b in branches(game, phases[0]) if b.event == event)
    stage = phases[0].stage
    said = gettext(
        "{event} is {throws} on the {stage}.", event=event.one, throws=throws, stage=stage
    )
    return capitalised(said)
