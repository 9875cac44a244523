"""The tutor. It needs a console, so it is not among the public functions."""

from oddscalc.houses.load import HouseLike, load
from oddscalc.teaching.exercises.levels import check_seed
from oddscalc.teaching.tutor.prompts import Console
from oddscalc.teaching.tutor.session import run_session


def learn(
    console: Console, *, house: HouseLike, first: int | None, only_play: bool, seed: int | None
) -> None:
    from oddscalc.editions.choose import facts_of  # late, since --help imports this module

    if seed is not None:
        check_seed(seed)
    run_session(console, facts_of(load(house)).course, first, only_play, seed)
