"""The rules of a round, told once from the game's table, for sheets and cards."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from oddscalc.games.game import NOTHING, Game
from oddscalc.games.summary import Branch, StageSummary, deviations, summary
from oddscalc.messages import gettext, ngettext, pgettext
from oddscalc.text.branches import (
    is_briefly_named,
    next_stage,
    plain_totals,
    throws_of,
)
from oddscalc.text.positions import lasts_one_throw, phases_words
from oddscalc.text.small_words import listed, so_many, spelt
from oddscalc.words import capitalised, sentences

MOST_DEVIATIONS = 3


class Sentence(NamedTuple):
    topic: str
    text: str


def round_rules(game: Game, *, has_table: bool = True) -> Iterator[Sentence]:
    """The rules from the start of a round to the passing of the dice."""
    if not game.has_rounds:
        return
    if choice := opening_choice(game):
        name, totals = choice
        if len(totals) == 1:
            said = gettext("The {main} is always {total}.", main=name, total=totals[0])
        else:
            said = gettext(
                "The {player} names the {main}: {totals}.",
                player=game.player,
                main=name,
                totals=listed(totals),
            )
        yield Sentence(gettext("The {main}", main=name), said)
    for stage in summary(game):
        yield Sentence(stage.stage.title, stage_rule(game, stage, has_table=has_table))
    yield Sentence(gettext("The turn"), sentences(_round_ends(game), dice_pass(game)))


def round_steps(game: Game, *, has_table: bool) -> list[str]:
    """The rules of a round, each as one text that opens with its topic."""
    rules = [*round_rules(game, has_table=has_table)]
    steps = [gettext("{topic}. {rule}", topic=topic, rule=text) for topic, text in rules[:-1]]
    if steps and (opening_choice(game) or _throw_until(game, summary(game)[0].usual)):
        steps[0] = rules[0].text  # it names its own topic
    return [*steps, dice_pass(game)] if steps else []


def stage_rule(game: Game, stage: StageSummary, *, has_table: bool = True) -> str:
    """The rules of one stage. `has_table` says whether the piece shows each phase's throws."""
    shared, name = shared_branches(game, stage), stage.stage.name
    is_one_more = name != game.home.stage and lasts_one_throw(game, name)
    opening = gettext("Throw once more.") if is_one_more else ""
    if varying := varying_branches(game, stage):
        tabled = _tabled(game, varying, stage.varies_with or "", has_table=has_table)
        return sentences(opening, *tabled, *(_rule(game, branch) for branch in shared))
    usual = _throw_until(game, shared) or _race(game, shared)
    return sentences(
        opening,
        usual or sentences(*(_rule(game, branch) for branch in shared)),
        *_exceptions(game, stage),
    )


def _throw_until(game: Game, rules: Sequence[Branch]) -> str:
    """For a stage that does nothing but set a number. Empty for any other."""
    match rules:
        case [sets, rest] if sets.event.sets and rest.is_idle and rest.others:
            if (totals := plain_totals(sets)) and not next_stage(game, sets):
                return gettext(
                    "Throw until the dice show {totals}. That number is the {main}.",
                    totals=listed(totals),
                    main=sets.event.sets,
                )
    return ""


def _race(game: Game, rules: Sequence[Branch]) -> str:
    """For a stage that goes on until a throw wins or loses. Empty for any other."""
    *ends, rest = rules
    decisive = all((each.event.wins or each.event.loses) and not each.overruled for each in ends)
    if not (ends and decisive and rest.is_idle and rest.others):
        return ""
    # After a long description, "comes first" would be too far from its "if".
    say = _comes_first if all(is_briefly_named(game, branch) for branch in ends) else _ending
    return sentences(
        gettext("Keep throwing."),
        *(say(game, branch) for branch in ends),
        gettext("No other total counts.") if game.by_totals else gettext("No other throw counts."),
    )


def _comes_first(game: Game, branch: Branch) -> str:
    throws, player, event = throws_of(game, branch), game.player, branch.event.one
    if plain_totals(branch):
        # Translators: As in "If 7 comes first", where other languages need an article.
        throws = pgettext("the subject of a sentence", "{totals}", totals=throws)
    if branch.event.wins:
        return gettext(
            "If {throws} comes first, the {player} wins: that is {event}.",
            throws=throws,
            player=player,
            event=event,
        )
    return gettext(
        "If {throws} comes first, the {player} loses: that is {event}.",
        throws=throws,
        player=player,
        event=event,
    )


def _rule(game: Game, branch: Branch) -> str:
    """One sentence on what the branch's throws do."""
    event, to, throws = branch.event, next_stage(game, branch), throws_of(game, branch)
    if event.ends_round:
        return _ending(game, branch)
    if event == NOTHING and to:
        return gettext("On {throws}, go on to the {stage}.", throws=throws, stage=to)
    if event == NOTHING:
        return gettext("On {throws}, throw again.", throws=throws)
    if totals := plain_totals(branch):  # a sentence that opens with a figure runs into the last
        throws = gettext("a throw of {totals}", totals=listed(totals))
    main, one = event.sets, event.one
    if main and to:
        said = gettext(
            "{throws} becomes the {main}: go on to the {stage}.", throws=throws, main=main, stage=to
        )
    elif main:
        said = gettext("{throws} becomes the {main}.", throws=throws, main=main)
    elif to:
        said = gettext(
            "{throws} is {event}: go on to the {stage}.", throws=throws, event=one, stage=to
        )
    else:
        said = gettext("{throws} is {event}: throw again.", throws=throws, event=one)
    return capitalised(said)


def _ending(game: Game, branch: Branch) -> str:
    throws, player, event = throws_of(game, branch), game.player, branch.event.one
    if branch.event.wins:
        return gettext(
            "The {player} wins on {throws}: that is {event}.",
            player=player,
            throws=throws,
            event=event,
        )
    if branch.event.loses:
        return gettext(
            "The {player} loses on {throws}: that is {event}.",
            player=player,
            throws=throws,
            event=event,
        )
    return gettext("The round is drawn on {throws}: that is {event}.", throws=throws, event=event)


def _exceptions(game: Game, stage: StageSummary) -> Iterator[str]:
    for phases, alike in groupby(deviations(game, stage), key=lambda each: each.phases):
        rules = [_rule(game, each.branch) for each in alike]
        if len(phases) == len(game.phases(stage.stage.name)):
            yield ngettext(
                "One rule overrides the others.", "These rules override the others.", len(rules)
            )
        else:
            position = phases_words(game, phases)
            yield gettext("At {position} there is an exception.", position=position)
        yield from rules


def _tabled(game: Game, varying: list[Branch], main: str, *, has_table: bool) -> Iterator[str]:
    """What may happen at a stage whose throws are left to a table."""
    events = [*dict.fromkeys(branch.event for branch in varying)]
    wins, loses = (
        listed(event.one for event in events if event.result == result)
        for result in ("win", "lose")
    )
    player = game.player
    if wins and loses:
        yield gettext(
            "The {player} wins at once on {wins}, and loses on {loses}.",
            player=player,
            wins=wins,
            loses=loses,
        )
    elif wins:
        yield gettext("The {player} wins at once on {event}.", player=player, event=wins)
    elif loses:
        yield gettext("The {player} loses at once on {event}.", player=player, event=loses)
    for branch in varying:
        if branch.event.sets:
            yield gettext("Some throws become the {main}.", main=branch.event.sets)
        elif branch.is_idle:
            yield gettext("Some throws do not count, and are thrown again.")
        elif branch.to:
            yield gettext("Some throws lead to the {stage}.", stage=branch.to)
        elif not (branch.event.wins or branch.event.loses):
            yield gettext("A throw may also be {event}.", event=branch.event.one)
    if has_table:
        yield gettext("The chart shows them for each {main}.", main=main)
    else:
        yield gettext("The rule sheet shows them for each {main}.", main=main)


def _is_tabled(game: Game, stage: StageSummary) -> bool:
    """Whether its phases differ so much that a table must show them, as the Mains do."""
    return bool(stage.varies_with) and len(deviations(game, stage)) > MOST_DEVIATIONS


def shared_branches(game: Game, stage: StageSummary) -> list[Branch]:
    """The branches that are said once for the whole stage."""
    if not _is_tabled(game, stage):
        return [*stage.usual]
    return [b for b in stage.groups[0][1] if all(b in others for _, others in stage.groups)]


def varying_branches(game: Game, stage: StageSummary) -> list[Branch]:
    """One branch for each thing that is left to the table."""
    shared = shared_branches(game, stage)
    every = (branch for _, rules in stage.groups for branch in rules if branch not in shared)
    return [*{(b.event, b.to): b for b in every}.values()] if _is_tabled(game, stage) else []


def opening_choice(game: Game) -> tuple[str, list[int]] | None:
    """The number that a round starts with, and what it may be."""
    if not game.home.numbers:
        return None
    name = game.home.numbers[0][0]
    return name, [*game.values(name)]


def _round_ends(game: Game) -> str:
    if any(event.result == "draw" for event in game.events):
        return gettext("A round is over once it is won, lost or drawn.")
    return gettext("A round is over once the {player} wins or loses.", player=game.player)


def dice_pass(game: Game) -> str:
    turn = game.turn
    if turn.event is None:
        return ngettext(
            "The dice pass after each round, won or lost.",
            "The dice pass after {count} rounds, won or lost.",
            turn.after,
            count=spelt(turn.after),
        )
    if turn.after == 1:
        return gettext("The dice pass at the first {event}.", event=turn.event.name)
    events = so_many(turn.after, turn.event.many)
    others = listed(event.one for event in game.events if event.ends_round and event != turn.event)
    if not (turn.running and others):
        return gettext("The dice pass after {events}.", events=events)
    return gettext(
        "The dice pass after {events} running. The count starts again after {other}.",
        events=events,
        other=others,
    )
