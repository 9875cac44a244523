"""A ruling on real throws, or on a whole night's log."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import BinaryIO

from oddscalc import limits
from oddscalc.answers import log as night_log
from oddscalc.answers.ruling import answer
from oddscalc.answers.ruling_result import Ruling
from oddscalc.api.public import Texts, result_of
from oddscalc.document.answer import Answer
from oddscalc.errors import Refusal
from oddscalc.files import decoded, protecting_inputs, read_bytes, read_stream
from oddscalc.games.dice_choice import read_dice
from oddscalc.houses.load import HouseLike
from oddscalc.printing.answer_sheet import Output, answer_sheet
from oddscalc.reading.log import read_log
from oddscalc.reading.ruling import read_ruling

Log = str | os.PathLike[str] | BinaryIO


@protecting_inputs()
def ruling_answer(
    throws: str | Sequence[str | int] = (),
    *,
    bets: Texts = None,
    house: HouseLike | None = None,
    given: str | None = None,
    stake: int | None = None,
    dice: Texts = None,
    log: Log | None = None,
    output: Output = None,
    theme: str | None = None,
    paper: str | None = None,
) -> Answer[Ruling]:
    """What each throw meant, and how each bet was settled.

    `log` is a night's log, as a path or an open binary file. The result then has its players too.
    """
    sheet = answer_sheet(output, theme, paper)
    found: Answer[Ruling]
    if log is None:
        texts = [bets] if isinstance(bets, str) else list(bets or ())
        replay = read_ruling(throws, texts, house, given, stake, read_dice(dice))
        found = answer(replay)
    else:
        if throws or bets or given or dice or stake is not None:
            raise Refusal("A log has its own throws and bets. Give nothing with it but the house.")
        night = read_log(*_text_of(log), house)
        found, replay = night_log.answer(night), night.replay
    if sheet and sheet.form != "html" and (moves := len(replay.moves)) > limits.PRINTED_MOVES:
        raise Refusal(
            f"This has {moves:,} moves, and a PDF takes {limits.PRINTED_MOVES:,} at most. "
            "Write it to a file that ends with .html or .txt."
        )
    return sheet.printed(found, replay.table.house, "ruling") if sheet else found


def _text_of(log: Log) -> tuple[str, str]:
    """Its text, and what refusals call it."""
    if isinstance(log, str | os.PathLike):
        return decoded(read_bytes(Path(log), limits.LOG_BYTES), str(log)), str(log)
    return decoded(read_stream(log, limits.LOG_BYTES), "The log"), "The log"


ruling = result_of(ruling_answer)
