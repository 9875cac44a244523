"""Best play, set out: as an answer, and as a card to take to the table."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from functools import cached_property

from oddscalc.analysis.best.play import BestPlay
from oddscalc.answers.best_result import Best, Step, best_result
from oddscalc.answers.night import likely
from oddscalc.answers.plan_tables import Room, count_lines, plan_tables
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, TextTable
from oddscalc.document.records import Records, as_record
from oddscalc.figures import percent, significant
from oddscalc.text.best import ceiling_words, ride_words
from oddscalc.words import counted, listed, sentences

SHORT_PLAN = 12
"""The most lines of a plan that needs no rule beside it."""
SHOWN_ROWS = 45
IN_AN_ANSWER, ON_A_CARD = Room(82, SHOWN_ROWS), Room(100, 30)
NO_COST = Fraction(1, 10**9)
PRINT_IT = "To print it, add -o plan.pdf."


@dataclass(frozen=True)
class BestAnswer:
    """Best play and its result, with the documents that are made from them."""

    play: BestPlay
    among: Sequence[str] = ()
    """The bets that were named. With none, and no caster, it is all that the house banks."""

    @cached_property
    def result(self) -> Best:
        return best_result(self.play)

    @property
    def answer(self) -> Answer[Best]:
        return Answer(self.result, self.blocks, self._records)

    def blocks(self, whole: bool, how: str = PRINT_IT) -> Iterator[Block]:
        """The answer's document. `how` says how to get a plan that is too long to show."""
        result, tables = self.result, self._tables(IN_AN_ANSWER)
        yield self._heading
        yield self._choices()
        yield TextTable(["Play", "Reaches the goal"], [*self._chances(whole)], "<<")
        digits = ", to every digit shown" if isinstance(result.reaches_goal, Decimal) else ""
        yield f"It is proved that no plan does better{digits}. {ceiling_words(self.play)}"
        yield Heading("The plan")
        yield self._first_bet()
        if advice := self._fee_and_ride():
            yield advice
        yield from self._the_rule()
        rows = sum(len(each.rows) for each in tables if isinstance(each, TextTable))
        if rows > SHOWN_ROWS and not whole:
            yield f"The whole plan is too long to show here. {how}"
        else:
            yield from tables
        yield from self._simpler_plan()
        yield from result.notes

    def card(self) -> Iterator[Block]:
        yield self._heading
        chance = likely(self.result.reaches_goal)
        yield f"{self._first_bet()} The chance of reaching the goal is {chance}."
        yield from self._the_rule()
        yield from self._tables(ON_A_CARD)
        yield from self._simpler_plan()
        yield from self.result.notes

    @property
    def _heading(self) -> Heading:
        start, goal = counted(self.result.start, "chip"), self.result.goal
        return Heading(f"Best play at {self.result.house}, from {start} to {goal:,}")

    def _tables(self, room: Room) -> list[Block]:
        """The plan as tables. There are none where one rule gives it, and they would be long."""
        play, plan = self.play, self.result.plan
        if play.is_simple:  # and so the same in every round
            plan = (*{step.chips: replace(step, round=None) for step in plan}.values(),)
            if not 1 < len(plan) <= SHOWN_ROWS:
                return []
        names_bets = not (play.caster or play.is_simple or len(self.among) == 1)
        return [*plan_tables(plan, room, names_bets=names_bets)]

    def _choices(self) -> str:
        stops = f"Play stops at {self.result.goal:,} or more, or when the chips run short."
        if self.play.caster:
            return (
                f"You cast every round, from the start of a turn, and are always covered. {stops}"
            )
        among = listed(self.among) or "any that the house banks as a round starts, other than odds"
        return f"You make one bet at a time: {among}. {stops}"

    def _chances(self, whole: bool) -> Iterator[tuple[str, str]]:
        result, steady = self.result, self.result.steady
        yield "The best plan", likely(result.reaches_goal, whole=whole)
        on = "" if self.play.caster or len(self.among) == 1 else f" on {steady.bet}"
        if self.play.caster and (main := self.play.steady.option.main):
            on = f", naming Main {main}"
        yield f"Steady stakes of {steady.stake:,}{on}", likely(steady.reaches_goal, whole=whole)
        yield "A fair game", likely(result.fair_game, whole=whole)

    def _first_bet(self) -> str:
        step = self.result.next
        if not self.play.caster:
            return f"First, stake {step.stake:,} on {step.bet}."
        fee = f", for the fee of {counted(step.fee, 'chip')}" if step.fee else ""
        if step.main:
            main = f" and name Main {step.main}{fee}"
        else:
            main = " and throw for the Main" if len(self.play.caster.mains) > 1 else ""
        rides = f"After a Nick, {ride_words(step.rides)}." if step.rides else ""
        return sentences(f"First, stake {step.stake:,}{main}.", rides)

    def _fee_and_ride(self) -> str:
        house, caster, plan = self.play.house, self.play.caster, self.result.plan
        if not caster:
            return ""
        fee = _fee_words(plan) if None in caster.mains and house.rulebook.fee else ""
        if house.has_fee and not house.rulebook.fee:
            fee = "The house has not set its fee, so the Main is always thrown for."
        return sentences(fee, _ride_words(plan) if caster.rides else "")

    def _the_rule(self) -> Iterator[str]:
        if self.play.is_simple:
            yield f"One rule gives the whole plan. {self.result.simple.rule}"

    def _simpler_plan(self) -> Iterator[str]:
        if self.play.is_simple or count_lines(self.result.plan) <= SHORT_PLAN:
            return
        chance = Fraction(self.result.simple.reaches_goal)
        lost = Fraction(self.result.reaches_goal) - chance
        cost = f"one success in {significant(1 / lost)} tries" if lost > NO_COST else "very little"
        yield (
            f"There is a simpler plan. {self.result.simple.rule} That has a chance of "
            f"{percent(chance)}, so it costs you {cost}."
        )

    def _records(self) -> Records:
        for step in self.result.plan:
            yield as_record(step) | {f"rides_on_{main}": n for main, n in step.rides.items()}


def _at_so_many(steps: Sequence[Step], plan: Sequence[Step]) -> str:
    least, most = min(step.stake for step in steps), max(step.stake for step in steps)
    stakes = f"a stake of {least:,}" if least == most else f"stakes from {least:,} to {most:,}"
    return f"on {stakes}, at {len(steps):,} of the plan's {counted(len(plan), 'step')}"


def _fee_words(plan: Sequence[Step]) -> str:
    if not (paying := [step for step in plan if step.main]):
        return "The fee is never worth paying on the way to this goal."
    mains = listed(sorted({step.main or 0 for step in paying}))
    return f"The fee is worth paying to name Main {mains}, {_at_so_many(paying, plan)}."


def _ride_words(plan: Sequence[Step]) -> str:
    if not (riding := [step for step in plan if step.rides]):
        return "No ride is worth making."
    mains = listed(sorted({main for step in riding for main in step.rides}))
    return (
        f"A ride keeps the Main with no fee, and is worth making after a Nick on Main {mains}, "
        f"{_at_so_many(riding, plan)}."
    )
