"""The rules of a round, worded once from the game's table, for sheets, cards, charts and calls."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from oddscalc.games.dice import Throw
from oddscalc.games.game import NOTHING, Condition, Event, Game, Held, Phase
from oddscalc.games.summary import Branch, StageSummary, branches, deviations, summary
from oddscalc.games.throw_marks import ThrowMark, Total
from oddscalc.text.plain import PlainWords
from oddscalc.text.positions import phases_words
from oddscalc.words import capitalised, listed, sentences, spelt

THROW_AGAIN = "Throw again"
_RESULTS = {"win": "wins", "lose": "loses", "draw": "draws the round"}
MOST_DEVIATIONS = 3
MOST_DECIDING = 4
"""A call names the totals that count, if they are no more than this."""


class Sentence(NamedTuple):
    topic: str
    text: str


def totals_text(totals: Sequence[int]) -> str:
    """A list of totals. A run takes a dash, since `5 to 9` would read as a price."""
    if len(totals) > 3 and [*totals] == [*range(totals[0], totals[-1] + 1)]:
        return f"{totals[0]}–{totals[-1]}"
    return listed(totals)


def _conditions(game: Game, conditions: Sequence[Condition]) -> str:
    plain = PlainWords(game.dice.count)

    def predicate(mark: Held | ThrowMark) -> str:
        return f"is the {mark.name}" if isinstance(mark, Held) else str(plain.predicate(mark))

    def noun(condition: Condition) -> str:
        if len(condition) > 1:
            return f"a throw that {listed(map(predicate, condition), 'and')}"
        mark = condition[0]
        return f"the {mark.name}" if isinstance(mark, Held) else plain.bare(mark)

    if all(len(condition) == 1 for condition in conditions):
        return listed(map(noun, conditions))
    totals = [first.number for first, *_ in conditions if isinstance(first, Total)]
    provisos = {condition[1:] for condition in conditions}
    if len(totals) == len(conditions) and len(provisos) == 1:
        return f"a total of {listed(totals)} that {listed(map(predicate, provisos.pop()), 'and')}"
    return ", or ".join(map(noun, conditions))


def throws_of(game: Game, branch: Branch) -> str:
    """The throws of a branch: `7 or 11`, `the Main`, or `any other total`."""
    if branch.others:
        every = len(branch.throws) == len(game.dice.faces)
        return f"any {'' if every else 'other '}{'total' if game.by_totals else 'throw'}"
    said = _conditions(game, branch.conditions)
    return f"otherwise {said}" if branch.overruled else said


def does(game: Game, branch: Branch) -> str:
    """What a branch does, in words that follow its throws: `is a Nick, and wins`."""
    event = branch.event
    if event.ends_round:
        return f"is {event.one}, and {_RESULTS[str(event.result)]}"
    said = []
    if event != NOTHING:
        said.append(f"becomes the {event.sets}" if event.sets else f"is {event.one}")
    if branch.to and not (event.sets and _leads_plainly(game, event, branch.to)):
        said.append(f"leads to the {branch.to}")
    elif not event.sets:
        said.append("is thrown again")
    return ", and ".join(said)


def _leads_plainly(game: Game, event: Event, to: str) -> bool:
    """Whether the stage that follows goes without saying: it is the next, and the only one."""
    stages = [*game.stages]
    moves = {
        (stages.index(phase.stage), stages.index(rule.to.stage))
        for phase, rules in game.table.items()
        for rule in rules.values()
        if rule.event == event
    }
    return moves == {(stages.index(to) - 1, stages.index(to))}


def _is_tabled(game: Game, stage: StageSummary) -> bool:
    """Whether its phases differ so much that a table must show them, as the Mains do."""
    return bool(stage.varies_with) and len(deviations(game, stage)) > MOST_DEVIATIONS


def _shared_branches(game: Game, stage: StageSummary) -> list[Branch]:
    """The branches that are said once for the whole stage."""
    if not _is_tabled(game, stage):
        return [*stage.usual]
    return [b for b in stage.groups[0][1] if all(b in others for _, others in stage.groups)]


def _varying_branches(game: Game, stage: StageSummary) -> list[Branch]:
    """One branch for each thing that is left to the table."""
    shared = _shared_branches(game, stage)
    every = (branch for _, rules in stage.groups for branch in rules if branch not in shared)
    return [*{(b.event, b.to): b for b in every}.values()] if _is_tabled(game, stage) else []


def _kind_of_throw(game: Game, branch: Branch) -> str:
    event = branch.event
    if event.ends_round:
        return f"{event.one}, which {_RESULTS[str(event.result)]}"
    return f"one that {does(game, branch)}"


def stage_rule(game: Game, stage: StageSummary, shown: str = "as shown") -> str:
    """The rules of one stage. `shown` points to the table, if the stage needs one."""
    clauses = []
    if varying := _varying_branches(game, stage):
        kinds = ", or ".join(_kind_of_throw(game, branch) for branch in varying)
        clauses.append(f"a throw may be {kinds}, {shown} for each {stage.varies_with}")
    for branch in _shared_branches(game, stage):
        throws = throws_of(game, branch)
        if any(isinstance(condition[0], Held) for condition in branch.conditions[:1]):
            throws = f"throwing {throws}" if not branch.overruled else throws
        clauses.append(f"{throws} {does(game, branch)}")
    for n, (phases, branch) in enumerate([] if varying else deviations(game, stage)):
        where = f"{'at' if n else 'but at'} {phases_words(game, phases)}"
        clauses.append(f"{where}, a throw of {throws_of(game, branch)} {does(game, branch)}")
    return " ".join(f"{capitalised(clause)}." for clause in clauses)


def _opening_choice(game: Game) -> tuple[str, list[int]] | None:
    """The number that a round starts with, and what it may be."""
    if not game.home.numbers:
        return None
    name = game.home.numbers[0][0]
    return name, [*game.values(name)]


def round_rules(game: Game, shown: str = "as shown") -> Iterator[Sentence]:
    """The rules from the start of a round to the passing of the dice."""
    if not game.has_rounds:
        return
    if choice := _opening_choice(game):
        name, totals = choice
        how = f"The {game.player} names it:" if len(totals) > 1 else "It is always"
        yield Sentence(f"The {name}", f"{how} {listed(totals)}.")
    for stage in summary(game):
        yield Sentence(stage.stage.title, stage_rule(game, stage, shown))
    ends = [
        event.one
        for event in game.events
        if any(game.totals(at, event) for at in game.table) and event.ends_round
    ]
    yield Sentence("The turn", f"{capitalised(listed(ends))} ends the round. {dice_pass(game)}")


def round_steps(game: Game, *, has_table: bool) -> list[str]:
    """The rules of a round, each as one text that opens with its topic."""
    rules = round_rules(game) if has_table else round_rules(game, "as the rule sheet shows")
    steps = [f"{rule.topic}: {rule.text[0].lower()}{rule.text[1:]}" for rule in rules]
    return [*steps[:-1], dice_pass(game)] if steps else []


def dice_pass(game: Game) -> str:
    turn = game.turn
    if turn.event is None:
        rounds = "each round" if turn.after == 1 else f"{spelt(turn.after)} rounds"
        return f"The dice pass after {rounds}, won or lost."
    if turn.after == 1:
        return f"The dice pass at the first {turn.event.name}."
    passing = f"The dice pass after {spelt(turn.after)} {turn.event.many}"
    if not turn.running:
        return f"{passing}."
    others = (event.one for event in game.events if event.ends_round and event != turn.event)
    return f"{passing} running; {listed(others) or 'nothing'} clears the count."


@dataclass(frozen=True)
class FlowBranch:
    throw: str
    call: str
    wins: bool | None
    """Whether the holder of the dice wins or loses. None when nothing is won or lost."""


@dataclass(frozen=True)
class FlowStep:
    title: str
    branches: tuple[FlowBranch, ...]
    onward: str
    """What leads to the next step."""


def call_word(game: Game, event: Event, to: str | None = None) -> str:
    """What a throw does, in a word or two, for a chart or a table."""
    if event == NOTHING:
        return game.stages[to].title if to else THROW_AGAIN
    return capitalised(event.sets or event.name)


def flow(game: Game) -> tuple[FlowStep, ...]:
    """The course of a round, for a flow chart."""
    stages, steps = summary(game) if game.has_rounds else [], []
    if (choice := _opening_choice(game)) and len(choice[1]) > 1:
        steps.append(FlowStep(f"Choose the {choice[0]}", (), f"any of {totals_text(choice[1])}"))
    for stage, following in zip(stages, [*stages[1:], None], strict=False):
        sideways, onward = [], ""
        varying = _varying_branches(game, stage)
        for branch in (*varying, *_shared_branches(game, stage)):
            event, throws = branch.event, _briefly(game, branch)
            if branch in varying:
                throws = "as shown" if event == NOTHING else f"its {event.many}"
            if following and branch.to == following.stage.name and not onward:
                onward = f"{throws} is the {event.sets}" if event.sets else throws
            else:
                wins = event.wins if event.wins or event.loses else None
                sideways.append(FlowBranch(throws, call_word(game, event, branch.to), wins))
        if not varying and deviations(game, stage):
            sideways.append(FlowBranch("exceptions", "See the rules", None))
        steps.append(FlowStep(stage.stage.title, tuple(sideways), onward))
    return tuple(steps)


def _briefly(game: Game, branch: Branch) -> str:
    totals = [c[0].number for c in branch.conditions if len(c) == 1 and isinstance(c[0], Total)]
    if totals and len(totals) == len(branch.conditions) and not branch.overruled:
        return totals_text(totals)
    return "any other" if branch.others else throws_of(game, branch)


def call(game: Game, phase: Phase, throw: Throw) -> str:
    """What the keeper of the table calls out for a throw."""
    (event, to), total = game.table[phase][throw], throw.total
    if not game.has_rounds:
        return f"The total is {total}."
    if event.ends_round:
        end = f"The {game.player} {_RESULTS[str(event.result)]}."
        barred = f"The {total} is barred: bets against push." if game.bar == (event, total) else ""
        return sentences(f"{capitalised(event.name)}: {_why(game, phase, throw)}.", end, barred)
    if event.sets:
        return sentences(f"{total} is the {event.sets}.", _race_call(game, to))
    named = "" if event == NOTHING else f"{capitalised(event.name)}."
    if to != phase:
        return sentences(named, f"Now the {to.stage}.")
    # The round may be as it was while the throw pays other bets, so nothing is said of those.
    return sentences(named, _goes_on(game, phase))


def _why(game: Game, phase: Phase, throw: Throw) -> str:
    conditions = game.cases[phase][throw].conditions or ()
    for name, total in phase.numbers:
        if total == throw.total and (Held(name),) in conditions:
            return f"the {name}, {total}, came first"
    shown = str(throw.total if game.by_totals else throw)
    if len(game.table) == 1:
        return shown
    if phase.stage in (name.lower() for name, _ in phase.numbers):
        return f"{shown} came first"
    held = listed((f"{name} {total}" for name, total in phase.numbers), "and")
    return f"{shown} on the {phase.stage}" + (f" of {held}" if held else "")


def _deciding_totals(game: Game, phase: Phase) -> list[int] | None:
    """The totals that do anything, where there are others that do not."""
    rules = branches(game, phase)
    if not game.by_totals or not any(branch.is_idle for branch in rules):
        return None
    return sorted({t.total for branch in rules if not branch.is_idle for t in branch.throws})


def _race_call(game: Game, phase: Phase) -> str:
    """The call of what now wins and loses, where a few totals decide the round."""
    deciding = _deciding_totals(game, phase)
    if not deciding or len(deciding) > MOST_DECIDING:
        return ""
    wins, loses = (
        [total for total in deciding if game.rule(phase, total).event.result == result]
        for result in ("win", "lose")
    )
    plain_race = wins and loses and len(wins + loses) == len(deciding)
    return f"Now {listed(wins)} wins and {listed(loses)} loses." if plain_race else ""


def _goes_on(game: Game, phase: Phase) -> str:
    deciding = _deciding_totals(game, phase)
    if deciding and len(deciding) <= MOST_DECIDING:
        return f"The round goes on until {listed(deciding)}."
    return f"{THROW_AGAIN}."


def event_gloss(game: Game, event: Event) -> str:
    """What an event is, where one phase alone has it: it is easily taken for its totals."""
    phases = [phase for phase in game.table if game.totals(phase, event)]
    if not event.ends_round or len(phases) != 1 or len(game.table) == 1:
        return ""
    throws = listed(throws_of(game, b) for b in branches(game, phases[0]) if b.event == event)
    return f"{capitalised(event.one)} is {throws} on the {phases[0].stage}."
