"""Checking the probabilities and the returns of a return table against its solved bet."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from oddscalc.answers.odds import odds
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.bet import Settlement
from oddscalc.betting.chain import Follower
from oddscalc.betting.language.prices import Price
from oddscalc.errors import Refusal
from oddscalc.figures import exact
from oddscalc.games.throw_marks import Showing, fits
from oddscalc.houses.pays import Pay
from oddscalc.houses.solved import Solved
from oddscalc.markov.chain import End, Number
from oddscalc.text.terms import outcome_name
from oddscalc.verifying.findings import Finding, Row
from oddscalc.verifying.judge import Case, Claim, Judged, figure, judge, summary, ways
from oddscalc.verifying.readers.headings import Column, Role
from oddscalc.verifying.readers.sheet import SheetRow
from oddscalc.verifying.shapes.context import EDGE_ROW, SheetContext
from oddscalc.verifying.shapes.outcomes import Covers, OutcomeRow
from oddscalc.verifying.slips import Slip
from oddscalc.words import cleaned, listed, quoted, sentences

Ends = list[tuple[Settlement, Fraction]]


@dataclass(frozen=True)
class ReturnChecks:
    reader: SheetContext
    solved: Solved
    remark: str
    label: int
    figures: Sequence[Column]
    with_stake: bool
    """Whether returns include the stake, as they do beside pays "for 1"."""
    states_money: bool
    """Whether the table has a return or an edge. If not, its pays must meet what is expected."""
    usual: Solved | None
    """The bet at the house's pays, unless the table defines its own."""

    def judged(
        self,
        written: str,
        line: SheetRow,
        entry: OutcomeRow | Refusal | None,
        entries: Sequence[OutcomeRow],
        complete: bool,
    ) -> Finding:
        if isinstance(entry, Refusal):
            raise entry
        reader, place = self.reader, self.reader.sheet.place(line)
        if entry is None and not complete:
            raise Refusal("The total cannot be checked until every row above it is read.")
        if EDGE_ROW.fullmatch(cleaned(line[self.label].text)):
            cells = [i for i, cell in enumerate(line.cells) if i != self.label and cell.text]
            claims = reader.figures(line, [Column(i, "", Role.EDGE, None, "") for i in cells])
            return judge(
                written, place, [Case(self.solved, claims, self.remark)], "house-edge", reader.book
            )
        claims = reader.figures(line, self.figures)
        ends = self._ends(entry, entries)
        if not claims:
            return self._by_its_pays(written, place)
        faults = self._faults(entry, ends, claims)
        has_a_loss = any(Side.LOSE in (each.covers, each.pay) for each in entries)
        if entry is None and faults and not has_a_loss:  # its total may be that of its wins
            with suppress(Refusal):  # a row that is no outcome says so itself
                of_rows = [end for each in entries for end in self._ends(each, entries)]
                faults = faults if self._faults(None, of_rows, claims) else []
        cost = ""
        if entry and isinstance(entry.pay, Price) and complete and not self.states_money:
            priced = self._by_its_pays(written, place).row
            faults += [priced.message] if priced.status == "wrong" else []
            cost = priced.message
        answer = odds(self.solved)
        message = " ".join(faults) or sentences("The figures hold.", cost)
        row = Row(
            written,
            place,
            answer.verdict if complete else None,
            "wrong" if faults else "ok",
            message if entry else sentences(message, summary(self.solved, answer), self.remark),
            answer.reading,
        )
        if entry is None:
            row = replace(row, true_odds=answer.true_odds, edge=answer.edge, pays=answer.pays)
        return Finding(row, (self.solved,))

    def _by_its_pays(self, written: str, place: str) -> Finding:
        case = Case(self.solved, (), self.remark, usual=self.usual)
        expect = self.reader.told.expect or "house-edge"
        return judge(written, place, [case], expect, self.reader.book)

    def _faults(self, entry: OutcomeRow | None, ends: Ends, claims: Sequence[Claim]) -> list[str]:
        return [each.said for each in self._checks(entry, ends, claims) if not each.holds]

    def _ends(self, entry: OutcomeRow | None, entries: Sequence[OutcomeRow]) -> Ends:
        """The ways of ending that a row stands for. The total stands for all."""
        solved = self.solved
        results = list(zip(solved.solution.results, solved.settlements, strict=True))
        if any(isinstance(each.covers, frozenset) for each in entries):
            results = [*_by_throw(solved)]

        def covered(covers: Covers, result: object, end: Settlement) -> bool:
            if isinstance(covers, range | frozenset):
                return type(result) is int and result in covers
            return (
                end.side is covers
                if isinstance(covers, Side)
                else cleaned(outcome_name(end)) == covers
            )

        if entry is None:
            return [(end, exact(p)) for _, (end, p) in results]
        covers = entry.covers
        # "All other" leaves out what has a row of its own.
        named = [e.covers for e in entries if not isinstance(e.covers, Side)]
        apart = named if isinstance(covers, Side) else []
        found: Ends = [
            (end, exact(p))
            for result, (end, p) in results
            if covered(covers, result, end) and not any(covered(c, result, end) for c in apart)
        ]
        if not found and not isinstance(covers, Side):
            known = listed(quoted(outcome_name(end)) for end, _ in solved.endings)
            raise Refusal(f"The bet has no such outcome. It ends in {known}.")
        return found

    def _checks(
        self, entry: OutcomeRow | None, ends: Ends, claims: Sequence[Claim]
    ) -> Iterator[Judged]:
        p = sum((share for _, share in ends), Fraction(0))
        own = None if entry is None or entry.pay is None else _net(entry.pay)
        if any(role is Role.RETURN for role, _ in claims) and not self.solved.bet.priced:
            raise Refusal("A return needs the bet's price. Add a column of pays.")
        mean = sum((share * (end.net or 0) for end, share in ends), Fraction(0))
        # A return may be stated before or after commission.
        also = [mean] if self.solved.bet.has_commission else []
        mean = mean if own is None else p * own
        also += [mean] if self.with_stake else []
        rounded = (s for role, s in claims if role is Role.WIN and s.unit and not s.inverted)
        printed = next((stated.value for stated in rounded), p)
        slips: list[Slip] = [
            (mean + p * (not self.with_stake), '"for" was read as "to": it includes the stake'),
            (mean - p * (not self.with_stake), '"to" was read as "for": the stake is taken off'),
            (-mean, "the sign is turned"),
            (printed * (own or 0), "it was worked from the rounded probability"),
        ]
        others = [
            (exact(q), f"it is the figure for {quoted(outcome_name(e))}")
            for e, q in self.solved.endings
        ]
        for role, stated in claims:
            if role is Role.WIN:
                yield figure("probability", stated, p, iter(others))
            elif role is Role.WAYS:
                yield figure("number of ways", stated, ways(p, stated, self.solved), iter(()))
            elif not any(map(stated.holds, also)):
                yield figure("return", stated, mean + p * self.with_stake, iter(slips))


def _by_throw(solved: Solved) -> Iterator[tuple[int, tuple[Settlement, Number]]]:
    """For a bet on one throw: each throw's total, or its matching dice, and how it is settled."""
    follower = Follower(solved.bet.watched_game, solved.dice)
    faces = [
        mark.face for mark in solved.bet.watched_game.watcher.marks if isinstance(mark, Showing)
    ]
    for throw, p in solved.dice.throws.items():
        end = follower.after(follower.start, throw)
        assert isinstance(end, End)
        key = sum(fits(faces[0], face) for face in throw) if faces else throw.total
        yield key, (solved.bet.settle(end.outcome), p)


def _net(pay: Pay) -> Fraction | None:
    return pay.gain if isinstance(pay, Price) else Fraction(-(pay is Side.LOSE))
