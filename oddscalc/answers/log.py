"""A night's log, set out."""

from collections.abc import Iterator

from oddscalc.analysis.ledger import LoggedNight
from oddscalc.answers.log_result import NightRuling, bet_name, night_ruling, pays
from oddscalc.answers.ruling import where_play_stands
from oddscalc.document.answer import Answer
from oddscalc.document.model import Block, Heading, TextTable
from oddscalc.document.records import Records
from oddscalc.play.table import Table
from oddscalc.text.chips import chips_words
from oddscalc.words import capitalised, sentences


def answer(night: LoggedNight) -> Answer[NightRuling]:
    result = night_ruling(night)
    return Answer(result, lambda _: _blocks(night.replay.table, result), lambda: _records(result))


def _blocks(table: Table, result: NightRuling) -> Iterator[Block]:
    yield Heading(f"A night at {result.house}")
    rows = [[str(each.line), each.move, "\n".join(each.meaning)] for each in result.moves]
    yield TextTable(["Line", "Move", "What it did"], rows, "><<")
    holder = f"{result.caster} has the dice." if result.caster and not result.broke_off else ""
    yield sentences(where_play_stands(table, result.broke_off), holder)
    if not result.players:
        return
    yield Heading("Where everybody stands")
    nets = [*result.players.items(), ("The house", result.house_net)]
    yield TextTable(["Player", "Chips"], [[who, f"{n:+,}" if n else "0"] for who, n in nets], "<>")
    if open_bets := [*_open_bets(table)]:
        yield Heading("Open bets")
        yield "These are not in the figures above."
        yield TextTable(["Player", "Bet", "Chips", "Against"], open_bets, "<<><")
    yield Heading("To settle up")
    due = [
        [
            pays(each) if each.payer else capitalised(pays(each)),  # a name stays as written
            chips_words(each.chips, table.house.chips),
        ]
        for each in result.settle_up
    ]
    yield TextTable(None, due, "<<") if due else "Nobody owes anything."


def _open_bets(table: Table) -> Iterator[list[str]]:
    for wager in table.wagers:
        other = f"{wager.against}, with {wager.other_side:,}" if wager.against else "The house"
        yield [str(wager.player), bet_name(wager, table), f"{wager.stake:,}", other]
    if (left := table.uncovered) and left.stake:
        yield [str(left.player), bet_name(left, table), f"{left.stake:,}", "Nobody yet"]


def _records(result: NightRuling) -> Records:
    """A row for each payment, and one for a move that has none."""
    for each in result.moves:
        move = {"line": each.line, "move": each.move, "meaning": sentences(*each.meaning)}
        for payment in each.payments:
            sides = {"payer": payment.payer or "house", "payee": payment.payee or "house"}
            yield move | sides | {"chips": payment.chips}
        if not each.payments:
            yield move | dict.fromkeys(("payer", "payee", "chips"))
