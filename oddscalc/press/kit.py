"""A house's kit: every piece, ready to print."""

from oddscalc.houses.house import House
from oddscalc.press import pieces
from oddscalc.press.order import order


def make_kit(
    house: House, *, theme: str | None, paper: str | None, size: str | None
) -> dict[str, bytes]:
    return {"rules.pdf": pieces.make(order(house, "rules", None, theme=theme, paper=paper))[0]}
