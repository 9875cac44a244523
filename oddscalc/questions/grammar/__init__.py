"""The grammar of questions. Each module adds its rules; `chart.py` explains their templates."""

from oddscalc.questions.grammar import (  # noqa: F401 (importing them adds their rules)
    asides,
    asking,
    bets,
    clauses,
    counts,
    cues,
    endings,
    means,
    money,
    numbers,
    parts,
    pays,
    played,
    players,
    setting,
    stakes,
    subjects,
    table,
    table_craps,
    table_hazard,
    table_three_dice,
    terms,
    things,
    words,
)

GRAMMAR = words.GRAMMAR
