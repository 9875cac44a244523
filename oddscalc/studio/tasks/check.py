"""The work behind the Check screen: a question, a price, and the working behind a bet."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from oddscalc.analysis.staking import Staking
from oddscalc.answers import bankroll, wait
from oddscalc.answers.odds import Odds, odds
from oddscalc.api.odds import odds_answer
from oddscalc.document.html import template_parts
from oddscalc.document.model import Block
from oddscalc.editions.choose import facts_of
from oddscalc.errors import Refusal
from oddscalc.figures import significant
from oddscalc.games.dice_choice import USUAL_DICE
from oddscalc.houses.load import houses_to_search, load
from oddscalc.houses.solved import Solved
from oddscalc.markov.horizon import NO_STOPS
from oddscalc.pieces import derivation
from oddscalc.pieces.job import Job
from oddscalc.pieces.render.engine import fill
from oddscalc.play.chips import whole_stake
from oddscalc.play.wager import TableBet
from oddscalc.reading.asked import question_asked
from oddscalc.reading.find import read_given_pays
from oddscalc.reading.staking import read_confidence
from oddscalc.studio.tasks.house import house_for, opened
from oddscalc.teaching.derivation.derive import derive
from oddscalc.verifying.verify import VerifyOptions, audit_one_bet

_ROUNDS = 50
_LIKELY_STAKE = 25
_VERDICTS = {
    "true odds": "That is a fair price: it is true odds.",
    "favours house": "That pays less than true odds, so it favours the house.",
    "favours player": "That pays more than true odds, so it favours the player.",
}


def _solved(text: str, folder: Path, question: str, rules: str, price: str) -> Solved:
    house = house_for(text, folder, rules)
    return question_asked(question, house, pays=read_given_pays(price or None)).solved


def _job() -> Job:
    """A house's own templates have no say in what the studio shows."""
    return Job(facts_of(load("craps")), "answer", "html")


def as_html(blocks: Iterable[Block]) -> str:
    return fill(
        _job(), "studio/blocks.html", {"blocks": template_parts(blocks, _job().sheet.width)}
    )


def _rules_for(text: str, folder: Path, bet: str, rules: str) -> str:
    offer = None if rules else opened(text, folder).bet(bet[:100])
    return "mine" if offer and offer.own else rules  # no other house has that name


def answer(text: str, folder: Path, question: str, rules: str) -> dict[str, Any]:
    rules = _rules_for(text, folder, question, rules)
    found = odds_answer(question, house=house_for(text, folder, rules))
    bet = {"question": question, "rules": rules} if isinstance(found.result, Odds) else None
    return {"html": as_html(found.blocks(False)), "bet": bet}


def working(text: str, folder: Path, question: str, rules: str, price: str) -> dict[str, Any]:
    worked = derive(_solved(text, folder, question, rules, price))
    return {"html": fill(_job(), "derivation/sections.html", derivation.context(_job(), worked))}


def chart(text: str, folder: Path, question: str, rules: str, price: str) -> dict[str, Any]:
    """A night of the bet, if it has a price and that is within reach; or else how long it lasts."""
    solved = _solved(text, folder, question, rules, price)
    with suppress(Refusal):
        stake = whole_stake(solved.bet) if whole_stake(solved.bet) <= _LIKELY_STAKE else 1
        staking = Staking(TableBet(solved), stake)
        played = bankroll.night_answer(staking, _ROUNDS, read_confidence(None), NO_STOPS)
        *_, drawn = played.blocks(False)
        return {"html": as_html([bankroll.question(played.result), drawn])}
    _, _, *blocks = wait.answer(solved).blocks(False)
    return {"html": as_html(["How many throws it takes to settle the bet.", *blocks])}


def price(text: str, folder: Path, bet: str, price: str, rules: str) -> dict[str, Any]:
    """The verdict on a price, or on the house's own if none is given."""
    try:
        pays = read_given_pays(price.split(";") if price.strip() else None)
    except Refusal as refusal:
        return {"error": refusal.without_options, "readings": getattr(refusal, "readings", ())}
    house = house_for(text, folder, _rules_for(text, folder, bet, rules))
    options = VerifyOptions(house, USUAL_DICE, pays, expect="house-edge", has_flags=False)
    (finding,) = audit_one_bet(bet, options).findings
    row, cost = finding.row, ""
    assert row.verdict
    if row.edge and (edge := row.edge.per_staked):
        share = f"{'loses' if edge > 0 else 'gains'} {significant(100 * abs(edge))}"
        cost = f"In the long run, its backer {share} of every 100 chips staked."
    return {
        "verdict": _VERDICTS[row.verdict],
        "cost": cost,
        "said": row.message,
        "reading": row.reading,
        "bet": asking_again(text, folder, finding.bets[0]),
    }


def bet_names(text: str, folder: Path, rules: str) -> list[str]:
    houses = houses_to_search(house_for(text, folder, rules))
    return [*dict.fromkeys(offer.name for house in houses for offer in house.bets)]


def asking_again(text: str, folder: Path, solved: Solved) -> dict[str, str] | None:
    """The words that ask for just this bet, if any do. A pay table of its own has none."""
    rules = "mine" if solved.house.written else solved.house.slug if solved.offer else ""
    price = solved.bet.single_price if solved.has_one_price else None
    words = {"question": solved.bet.phrase, "rules": rules, "price": str(price or "")}
    with suppress(Refusal):
        if odds(_solved(text, folder, **words)).outcomes == odds(solved).outcomes:
            return words
    return None
