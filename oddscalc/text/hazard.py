"""The words for the moves that only Hazard has: naming the Main for a fee, and riding."""

from oddscalc.figures import amount
from oddscalc.houses.house import House
from oddscalc.houses.solved import Solved
from oddscalc.play.hazard import is_the_casters
from oddscalc.text.chips import chips_words
from oddscalc.words import sentences


def naming_words(house: House, main: int, fee: int | None, *, has_players: bool) -> str:
    """What a ruling says when the Main is named. `fee` is what was paid, if that is known."""
    if fee is not None:
        said = f"The house takes its fee of {chips_words(fee, house.chips)}."
    elif house.rulebook.fee and has_players:
        said = "The fee is a share of the stake, and is paid as that is covered."
    elif house.rulebook.fee:
        said = 'The fee is a share of the stake, so give the stake: "10 on caster wins".'
    else:
        said = "The house has not set its fee." if house.has_fee else ""
    return sentences(f"The caster names Main {main}.", said)


def riding_words(main: int | None) -> str:
    return f"The caster rides, and keeps Main {main}."


def spoilt_words(throws: int | None, *, named: bool) -> str:
    """Why a bet on the Main goes back. `throws` came before, where its moment may be misstated."""
    deed = "named the Main" if named else "rode"
    why = f"It was put up before the Main was known, and the caster {deed}."
    if throws is None:
        return why
    return f'{why} If it was put up after that, say "made before throw {throws + 1}".'


def fee_note(house: House, main: int | None, fee: int) -> str:
    """How the fee is counted, where the caster names this Main in every round, or none."""
    if main is None:
        return (
            "Nobody here names the Main, so no fee is counted. For a caster who does, write "
            '"5 on caster wins given main 7".'
        )
    names = f"The caster names Main {main}"
    if fee:
        return f"{names}, and the fee of {chips_words(fee, house.chips)} is counted each time."
    if house.has_fee and not house.rulebook.fee:
        return f"{names}. The house has not set its fee, so none is counted."
    return f"{names}, with no fee."


def fee_left_out(solved: Solved) -> tuple[str, ...]:
    """A note for figures that are for a stake of 1, where a fee in chips has no place."""
    fee = solved.house.rulebook.fee
    if not (fee and fee.amount and is_the_casters(solved)):
        return ()
    if fee.of_stake:
        due = f"{amount(100 * fee.amount)}% of the stake"
    else:
        due = chips_words(int(fee.amount), solved.house.chips)
    return (f"These figures leave out the fee of {due}, which a caster pays to name the Main.",)
