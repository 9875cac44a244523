"""Solving each bet once, for all the tests whose subject is not the solver.

Most houses in the tests change a line or two of a built-in one, so nearly all their bets have been
solved before. The product cannot tell, since it builds a new `Game` for every house.
"""

import hashlib
import io
import pickle
from contextlib import contextmanager
from dataclasses import fields
from functools import lru_cache
from unittest.mock import patch

from oddscalc.betting import chain
from oddscalc.games.dice import Dice
from oddscalc.games.game import Game

_NOT_SOLVED_FROM = ("cases", "stated")
"""The fields of a game that only say which lines of a file its table came from."""


def _digest(value):
    """A key that is stricter than `==`, which takes two events of one name to be the same."""
    pickler = pickle.Pickler(file := io.BytesIO())
    pickler.fast = True  # so that the bytes follow the values, and not which are one object
    pickler.dispatch_table = {Game: _pickled_as_a_digest, Dice: _pickled_as_a_digest}
    pickler.dump(value)
    return hashlib.sha256(file.getvalue()).hexdigest()


@lru_cache(maxsize=64)
def _pickled_as_a_digest(value):
    names = (field.name for field in fields(value) if field.name not in _NOT_SOLVED_FROM)
    return str, (_digest([getattr(value, name) for name in names]),)


def _remembered(work):
    results = {}

    def once(*arguments):
        if (key := _digest(arguments)) not in results:
            results[key] = work(*arguments)
        return results[key]

    return once


_solve_watched = _remembered(chain.solve_watched)
_first_marks_seen = _remembered(chain.first_marks_seen)


@contextmanager
def sharing():
    with (
        patch("oddscalc.houses.solved.solve_watched", _solve_watched),
        patch("oddscalc.betting.bet.solve_watched", _solve_watched),
        patch("oddscalc.text.on_rounds.first_marks_seen", _first_marks_seen),
    ):
        yield


def call_sharing(task, /, *arguments, **options):
    """For a worker process, which no fixture reaches."""
    with sharing():
        return task(*arguments, **options)
