"""The clauses that may follow a name or a phrase: the start, the ties and the odds."""

import re
from dataclasses import dataclass

from oddscalc import limits
from oddscalc.betting.automata.watchers import Side
from oddscalc.betting.language.lexer import NUMBER, at, number
from oddscalc.errors import Refusal
from oddscalc.games.craps import OddsLimit
from oddscalc.games.game import Game, GameName, Phase
from oddscalc.words import cleaned, listed, quoted

_SETTING = rf"(?:the |a )?(main|chance|point)(?: is| of)? ({NUMBER})\b"
_GIVEN = re.compile(rf",? ?\bgiven,? ({_SETTING}(?:,? ?(?:and )?{_SETTING})*),?")
_TIES = re.compile(r",? ?\b(?:a )?ties? (win|lose|push)(?:e?s)?\b,?")
_ODDS = re.compile(r",? \bwith (?:(.{1,40}?) )?odds\b,?")
_MULTIPLES = {"single": "1x", "double": "2x", "triple": "3x"}


@dataclass(frozen=True)
class Clauses:
    text: str
    """What is left: a name or a phrase."""
    given: Phase | None = None
    ties: Side | None = None
    with_odds: bool = False
    odds: OddsLimit | None = None
    """None leaves the multiple to the house."""

    @property
    def game(self) -> GameName | None:
        if self.given is None:
            return None
        return "craps" if self.given.point is not None else "hazard"

    def start(self, game: Game) -> Phase:
        """Where the bet starts, if this game can stand there."""
        given = self.given
        if given is None:
            return game.home
        if given.main is None and given.chance is not None:
            given = given._replace(main=game.home.main if len(game.mains) == 1 else None)
            if given.main is None:
                raise Refusal(f'A Chance needs its Main: "given main 7 chance {given.chance}".')
        if given in game.table:
            return given
        if given.point is not None:
            raise Refusal(f"{given.point} cannot be the point. It is {listed(game.points)}.")
        if given.main is None or given.main not in game.mains:
            raise Refusal(f"{given.main} cannot be the Main. It is {listed(game.mains)}.")
        raise Refusal(
            f"{given.chance} cannot be the Chance when the Main is {given.main}. "
            f"It is {listed(game.chances(given.main))}."
        )


def given_clause(phase: Phase | None) -> str:
    """The canonical clause, with its leading space."""
    return "" if phase is None else " given " + str(phase).lower().replace(",", "")


def read_odds_limit(written: str) -> OddsLimit:
    text = cleaned(written).removesuffix(" odds")
    text = re.sub(rf"\b{NUMBER}\b", lambda n: str(number(n[0])), _MULTIPLES.get(text, text))
    if re.fullmatch(r"[1-9]\d{0,3}(?:(?: ?x?[-/, ] ?|x)[1-9]\d{0,3}){0,4} ?(?:x|times)", text):
        return OddsLimit(tuple(map(int, re.findall(r"\d+", text))))
    raise Refusal(f'Cannot read {quoted(written)} as odds. Write a multiple: "2x" or "3-4-5x".')


def split_clauses(written: str) -> Clauses:
    if not isinstance(written, str):
        raise Refusal('Give the bet as text, such as "4 before 7".')
    if len(written) > limits.PHRASE_LENGTH:
        raise Refusal(
            f"The bet has {len(written):,} characters, and the limit is {limits.PHRASE_LENGTH:,}."
        )
    whole = text = cleaned(written).rstrip(".?!")
    found = []
    for clause in (_GIVEN, _TIES, _ODDS):
        found.append(match := clause.search(text))
        if match:
            # Taking a clause from the middle of a phrase would join words that were apart.
            rest = _ODDS.sub("", _TIES.sub("", text[match.end() :]))
            if text[: match.start()].strip() and rest.strip(" ,"):
                place = whole.find(match[0].strip(" ,"))
                raise at(whole, place, place + len(match[0]), "This belongs at the end of the bet.")
            text = f"{text[: match.start()]} {text[match.end() :]}".strip(" ,")
    given, ties, odds = found
    for word, form in (
        ("given", '"given main 7", "given main 7 chance 4" or "given point 6"'),
        ("ties", '"ties win", "ties lose" or "ties push"'),
    ):
        if stray := re.search(rf"\b{word}\b", text):
            raise at(text, stray.start(), len(text), f"Write this once, as {form}.")
    if not text:
        raise Refusal('Name a bet, such as "pass line", or describe one, such as "4 before 7".')
    house_limit = not odds or odds[1] in (None, "full", "max", "maximum")
    return Clauses(
        cleaned(text),
        _phase(given[1]) if given else None,
        Side(ties[1]) if ties else None,
        bool(odds),
        read_odds_limit(odds[1]) if odds and not house_limit else None,
    )


def _phase(text: str) -> Phase:
    settings = re.findall(_SETTING, text)
    totals = {name: number(value) for name, value in settings}
    if len(totals) < len(settings) or ("point" in totals and len(totals) > 1):
        raise Refusal(
            f"A round cannot stand at {quoted(text)}. Give a Main, a Main and a Chance, or a point."
        )
    return Phase(**totals)
