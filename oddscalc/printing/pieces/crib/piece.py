"""The crib, for whoever runs the table: calls, pays, and things to cut out."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from oddscalc.betting.chips import LIKELY_STAKE
from oddscalc.figures import short_ratio
from oddscalc.games.dice import TOTALS, Throw, ways
from oddscalc.games.game import Event, Game, Phase
from oddscalc.games.hazard import HazardRules
from oddscalc.printing import sentences
from oddscalc.printing.facts import Facts, facts
from oddscalc.printing.job import Files, Job
from oddscalc.printing.pieces.crib import pays as crib_pays
from oddscalc.printing.pieces.crib.pays import PayColumn
from oddscalc.printing.render.engine import render_template
from oddscalc.printing.typography.fonts import POINT
from oddscalc.text.calls import call, dice_pass

SHEET_MARGINS, STAKE_COLUMN, LEAST_COLUMN = 32, 12, 14
"""In millimetres."""
PAGES = 4
_CALLS = {
    Event.NOTHING: "",
    Event.MAIN_SET: "Main",
    Event.CHANCE_SET: "Chance",
    Event.POINT_SET: "Point",
}


class Call(NamedTuple):
    word: str
    """Empty when the throw changes nothing."""
    event: Event


class Marker(NamedTuple):
    word: str
    beneath: str
    filled: bool = False


def make(job: Job) -> Files:
    known, game = facts(job.house), job.house.game
    whole, commissions = crib_pays.whole_stakes(known), crib_pays.commissions(known)
    likely = job.house.chips.maximum or LIKELY_STAKE
    context = {
        "calls": {heading: _calls(game, phases) for heading, phases in _stages(game).items()},
        "totals": {total: Throw.of(*ways(total)[len(ways(total)) // 2]) for total in TOTALS},
        "one_throw": _one_throw_winners(known),
        "words": list(_words(game)),
        "reminders": list(filter(None, _reminders(known))),
        "stakes": crib_pays.STAKES,
        "reckoners": _tables(job, crib_pays.wins(known)),
        "commissions": commissions,
        "charges": sorted({chips for each in commissions for chips in each.stakes}),
        "whole": {unit: names for unit, names in whole.items() if unit <= likely},
        "never_whole": [names for unit, names in whole.items() if unit > likely],
        "rounding": sentences.rounding(known),
        "star": job.style.faces["text"].width("*"),
        "markers": list(_markers(known)),
    }
    return render_template(job, "crib/crib.html", context, PAGES)


def _stages(game: Game) -> dict[str, list[Phase]]:
    """A heading for each column of calls, and the phases that it stands for."""
    if game.name == "craps":
        return {"Come-out": [game.home], "Point is on": [p for p in game.table if p.point]}
    first = {} if game.home.main else {"No Main yet": [game.home]}
    return first | {f"Main {main}": [Phase(main)] for main in game.mains}


def _calls(game: Game, phases: list[Phase]) -> dict[int, Call]:
    calls = {}
    for total in TOTALS:
        events = {game.table[phase][total].event for phase in phases}
        event = max(events, key=lambda each: each is not Event.NOTHING)
        barred = ", barred" * (event is Event.CRAPS and total == game.bar)
        word = "Made, if the point" if len(events) > 1 else _CALLS.get(event, event.capitalize())
        calls[total] = Call(word + barred, event if len(events) == 1 else Event.NOTHING)
    return calls


def _words(game: Game) -> Iterator[tuple[str, int, str]]:
    """One example of each thing that can be called: when, the total, and the words."""
    usual = game.home if game.home.main or not game.mains else Phase(game.mains[0])
    later = [phase for phase in game.table if phase.chance or phase.point]
    later = [phase for phase in later if phase.main == usual.main] or later
    for phase in dict.fromkeys((game.home, usual, *later[:1])):
        examples = {game.table[phase][total].event: total for total in reversed(TOTALS)}
        when = str(phase) if any(phase) else "No Main yet" if game.mains else "Come-out"
        for event in sorted(examples, key=lambda e: (not e.wins, not e.loses, e is Event.NOTHING)):
            yield when, examples[event], call(game, phase, examples[event])


def _one_throw_winners(known: Facts) -> dict[int, list[str]]:
    """The bets that every throw of a total wins. A hop or a split needs a second look."""
    bets = [bet for bet in known.bets if bet.next_throw and not bet.offer.parts]
    winners: dict[int, list[str]] = {total: [] for total in TOTALS}
    for bet in (bet for bet in bets if "hop" not in bet.offer.group or not bet.usual):
        nets = bet.next_throw or {}
        for total in TOTALS:
            paid = {net for throw, net in nets.items() if throw.total == total}
            if len(paid) == 1 and (net := paid.pop()) > 0:
                winners[total].append(f"{bet.offer.name} {short_ratio(net)}")
    return winners if any(winners.values()) else {}


def _reminders(known: Facts) -> Iterator[str]:
    rules, game = known.house.rules, known.house.game
    yield dice_pass(game)
    if isinstance(rules, HazardRules) and sentences.has_fee(rules):
        yield f"The fee for choosing the Main is {sentences.fee(rules)}."
    yield from (sentences.most_odds(known), sentences.resting(known), sentences.commission(known))
    yield sentences.stakes(known.house)


def _tables(job: Job, columns: list[PayColumn]) -> list[list[PayColumn]]:
    """As few as the paper's width allows, of nearly equal length."""
    if not columns:
        return []
    face, size = job.style.faces["bold"], 10 * job.style.enlarged * POINT
    figures = [f"{column.cells[-1].chips or 0:,}*" for column in columns]
    figures += [word for column in columns for word in column.heading.split()]
    widest = max(LEAST_COLUMN, *(face.width(text) * size + 1.5 for text in figures))
    most = max(1, int((job.sheet.width - SHEET_MARGINS - STAKE_COLUMN) / widest))
    each = ceil(len(columns) / ceil(len(columns) / most))
    return [columns[start : start + each] for start in range(0, len(columns), each)]


def _markers(known: Facts) -> Iterator[Marker]:
    rules, game = known.house.rules, known.house.game
    if isinstance(rules, HazardRules):
        yield Marker("Main", "then the Chance", filled=True)
        yield Marker("Caster", "holds the dice")
        yield Marker("Round" if game.turn.counts == "rounds" else "Outs", "of this turn")
        if known.usual("Let it ride"):
            yield Marker("Riding", "the Main stays", filled=True)
        if sentences.has_fee(rules):
            yield Marker("Fee", "is paid")
        return
    yield from (Marker("On", "the point", filled=True), Marker("Off", "come-out"))
    for group in ("buy", "lay"):
        yield from [Marker(group.title(), "this bet")] * (3 * bool(known.group(group)))
    yield from [Marker("Off", "this bet")] * 2
