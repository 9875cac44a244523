"""The dice that a user asks for: `3d6`, weights for their faces, or both."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from flint import fmpq

from oddscalc import limits
from oddscalc.errors import Refusal
from oddscalc.games.dice import USUAL_SIDES, Dice, check_dice_count, fair
from oddscalc.games.game import Game
from oddscalc.games.weights import read_weights
from oddscalc.markov.chain import Number
from oddscalc.markov.rational_function import RationalFunction
from oddscalc.markov.real_roots import clear_of_roots
from oddscalc.words import cleaned, listed, quoted, spelt


@dataclass(frozen=True)
class DiceChoice:
    """What a user has said of the dice. Whatever is left open is as in the game."""

    count: int | None = None
    sides: int | None = None
    weighted: tuple[tuple[Number, ...], ...] = ()
    """The probabilities of the faces: once for all the dice, or once for each."""
    symbol: str | None = None
    written: tuple[str, ...] = ()
    """The weights as they were given; empty for fair dice."""

    def __bool__(self) -> bool:
        return bool(self.count or self.sides or self.weighted)

    def also(self, other: "DiceChoice") -> "DiceChoice":
        """This choice, joined with a number of dice or of faces that was given elsewhere."""
        for what, ours, theirs in (
            ("dice", self.count, other.count),
            ("faces", self.sides, other.sides),
        ):
            if ours and theirs and ours != theirs:
                raise Refusal(f"The number of {what} is given as {ours} and as {theirs}. Keep one.")
        return replace(self, count=self.count or other.count, sides=self.sides or other.sides)

    def instead_of(self, usual: Dice) -> Dice:
        """The chosen dice, which are like the `usual` ones in whatever was left open."""
        count = self.count or (len(self.weighted) if len(self.weighted) > 1 else usual.count)
        check_dice_count(count)
        if not self.weighted:
            return fair(*[self.sides or usual.sides[0]] * count)
        if len(self.weighted) not in (1, count):
            raise Refusal(
                f"There are {len(self.weighted)} lists of weights for {count} of the dice. "
                "Give the weights once for all the dice, or once for each."
            )
        if self.sides and any(len(die) != self.sides for die in self.weighted):
            raise Refusal(f"A d{self.sides} takes {self.sides} weights, one a face.")
        each = self.weighted if len(self.weighted) > 1 else self.weighted * count
        return Dice(each, self.symbol, self.written)

    def for_game(self, game: Game, played: str | None = None) -> Dice:
        """The game's own dice, perhaps loaded. `played` is what needs them, if not the game."""
        dice = self.instead_of(game.dice)
        if dice.sides != game.dice.sides:
            sides = spelt(game.dice.sides[0])
            raise Refusal(
                f"{played or game.title} is played with {game.dice.kind}, not {dice.kind}. Leave "
                f"the dice out, or load its {sides}-sided dice with {sides} weights."
            )
        return dice


USUAL_DICE = DiceChoice()


def read_dice_notation(text: str) -> DiceChoice | None:
    """The dice in a text such as `d6`, `3d6` or `2d8`. None for any other text."""
    found = re.fullmatch(r"([0-9]{1,9})? ?d ?([0-9]{1,9})", cleaned(text))
    if not found:
        return None
    count, sides = int(found[1] or 1), int(found[2])
    if not count or not sides:
        raise Refusal(f"{quoted(text)} has a zero in it. Write the dice as d6, 3d6 or 2d8.")
    return DiceChoice(count, sides)


def read_dice(given: str | Sequence[str] | None, *, symbolic: bool = False) -> DiceChoice:
    texts = [given] if isinstance(given, str) else list(given or ())
    if not all(isinstance(text, str) for text in texts):
        raise Refusal('Give the dice as text: "3d6", or weights such as "1,1,1,1,1,2".')
    shapes = [shape for text in texts if (shape := read_dice_notation(text))]
    texts = [text for text in texts if not read_dice_notation(text)]
    if len(shapes) > 1 and texts:
        raise Refusal("To load unlike dice, give only the weights of each: 1,1,1,2 for a d4.")
    if len(shapes) > 1:
        return _together(shapes)
    read = [read_weights(text) for text in texts]
    symbols = sorted({symbol for _, found in read for symbol in found})
    if len(symbols) > 1:
        raise Refusal(f"The weights use {listed(symbols, 'and')}. Use one symbol only.")
    if symbols and not symbolic:
        raise Refusal(
            f"The weights use the symbol {quoted(symbols[0])}, and this answer needs numbers. "
            "Give it a value. Closed forms come from odds, wait, table and bankroll, "
            "and in Python from closed_form."
        )
    weighted = tuple(_die(faces, text) for (faces, _), text in zip(read, texts, strict=True))
    if symbols and not _can_be_real([faces for faces, _ in read]):
        raise Refusal(
            f"No range of {quoted(symbols[0])} leaves every face a weight of zero or more. "
            "Check the signs. To move weight between faces, write 1-e,1,1,1,1,1+e."
        )
    return replace(
        shapes[0] if shapes else USUAL_DICE,
        weighted=weighted,
        symbol=symbols[0] if symbols else None,
        written=tuple("".join(text.split()) for text in texts),
    )


def _together(shapes: list[DiceChoice]) -> DiceChoice:
    """Several sets of dice as one: `d4` and `2d6` are three dice."""
    count = sum(shape.count or 0 for shape in shapes)
    are_alike = len({shape.sides for shape in shapes}) == 1
    if are_alike or count > limits.DICE:  # too many are refused once they are used
        return DiceChoice(count, shapes[0].sides)
    each = (shape.instead_of(fair(USUAL_SIDES)).each for shape in shapes)
    return DiceChoice(weighted=tuple(die for dice in each for die in dice))


def _can_be_real(dice: list[list[Number]]) -> bool:
    """Whether the weights of each die share a sign, over some range of the symbol."""
    each = [[RationalFunction.of(weight) for weight in die if weight] for die in dice]
    return any(
        all(len({weight.at(value) > 0 for weight in die}) == 1 for die in each)
        for value in clear_of_roots(w.top * w.bottom for die in each for w in die)
    )


def _die(weights: list[Number], text: str) -> tuple[Number, ...]:
    """The probability of each face of a die with these weights."""
    if text.isdecimal() and len(text) < 4 and int(text) > 1:
        raise Refusal(f'{quoted(text)} could count dice or faces. Write "{text}d6" or "2d{text}".')
    if not 2 <= len(weights) <= limits.FACES:
        raise Refusal(
            f"A die has 2 to {limits.FACES} faces, and {quoted(text)} gives {len(weights)}. "
            "Write the dice as 3d6, or one weight a face with commas between: 1,1,1,1,1,2."
        )
    for face, weight in enumerate(weights, 1):
        if isinstance(weight, fmpq) and weight < 0:
            raise Refusal(f"Face {face} has the weight {weight}. A weight is zero or more.")
    whole = sum(weights)
    if not whole:
        raise Refusal(f"The weights {quoted(text)} add up to zero. Give some face a weight.")
    return tuple(weight / whole for weight in weights)
