"""The rules mark: a short code for what a house's rules and pays mean.

It is made of the game's own words and figures alone, so neither the spelling of a house file nor
the shape of our code can change it. Cloths are printed with it: keep each list below as it is.
"""

import json
from hashlib import sha256

from oddscalc.betting.automata.craps import OffOnComeOut
from oddscalc.betting.automata.layers import Conditional, OwnRound, Pushing, Riding
from oddscalc.betting.automata.watchers import BestLine, InTurn, Race, Tally, Watcher
from oddscalc.betting.bet import Bet, Part
from oddscalc.betting.language.canonical import canonical
from oddscalc.betting.language.mark_text import mark_text
from oddscalc.games.dice import Throw
from oddscalc.games.game import Game, Phase
from oddscalc.houses.build import as_written
from oddscalc.houses.house import House


def rules_mark(house: House) -> str:
    game, chips, options = house.game, house.chips, house.rulebook.for_mark()
    if not house.plays_built_in_game:
        events = sorted([event.key, event.result or "", event.sets or ""] for event in game.events)
        options += [game.dice.sides, events, house.banks_all]
    meaning: dict[str, object] = {
        "rounds": sorted(
            [_phase(phase), total, rule.event.key, _phase(rule.to)]
            for phase, row in game.table.items()
            for total, rule in {_throw(game, throw): rule for throw, rule in row.items()}.items()
        ),
        "turn": [game.turn.after, game.turn.counts],
        "bar": game.bar[1] if game.bar else None,
        "options": options,
        "chips": [chips.rounding, chips.minimum or None, chips.maximum],
        "bets": {offer.name.lower(): _bet(as_written(offer, house)) for offer in house.bets},
    }
    topics = house.chip_rule_topics
    if own_words := {t: words for t, words in house.chip_rules.items() if t in topics}:
        meaning["chip rules"] = own_words
    code = sha256(json.dumps(meaning, sort_keys=True).encode()).hexdigest().upper()
    return f"{code[:3]}-{code[3:6]}"


def _throw(game: Game, throw: Throw) -> object:
    return throw.total if game.by_totals else str(throw)


def _phase(phase: Phase) -> list[object]:
    return [phase.stage, *(total for _, total in phase.numbers)]


def _bet(bet: Bet) -> list[object]:
    taken, odds = bet.taken, bet.odds
    return [
        [_part(part) for part in bet.parts],
        taken and sorted(_phase(phase) for phase in taken.phases),
        odds and [odds.limit.multiples, odds.laid, odds.returned],
        bet.banked,
        *map(mark_text, bet.rounds),
    ]


def _part(part: Part) -> list[object]:
    charge = part.commission
    return [
        str(part.share),
        _watcher(part.watcher),
        {
            str(result): [str(x.side), str(x.price or x.returned or "")]
            for result, x in part.lines.items()
        },
        charge and [str(charge.rate), charge.of_win, charge.on_wins_only],
        *([charge.least] if charge and charge.least else []),
    ]


def _watcher(watcher: Watcher) -> list[object]:
    match watcher:
        case Race(wins, loses, tie):
            return ["race", canonical(wins), loses and canonical(loses), str(tie)]
        case Tally(counter, _, ends, last_throw):
            return ["count", canonical(counter), canonical(ends), last_throw]
        case BestLine(lines, ends, last_throw):
            return ["best", [*map(canonical, lines)], canonical(ends), last_throw]
        case InTurn(wins, loses, seat):
            return ["in turn", canonical(wins), canonical(loses), *seat]
        case Conditional(inner, condition):
            return ["given", mark_text(condition), _watcher(inner)]
        case Pushing(inner, pushes):
            return ["push", canonical(pushes), _watcher(inner)]
        case OffOnComeOut(inner, returned):
            return ["off", returned, _watcher(inner)]
        case OwnRound(inner):
            return ["own round", _watcher(inner)]
        case Riding(inner, times):
            return ["ride", times, _watcher(inner)]
    raise AssertionError(watcher)
