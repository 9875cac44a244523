"""The grammar of questions. Each module adds its rules; `chart.py` explains their templates."""

from oddscalc.questions.grammar import (  # noqa: F401 (importing them adds their rules)
    asking,
    clauses,
    counts,
    endings,
    numbers,
    players,
    setting,
    subjects,
    things,
    words,
)

GRAMMAR = words.GRAMMAR
