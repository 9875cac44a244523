"""A game's course: all that its edition supplies to the tutor, the guide and the web page."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property

from oddscalc.houses.house import House
from oddscalc.houses.offers import Offer
from oddscalc.teaching.lessons.questions import Lesson, LessonPart
from oddscalc.text.rounds import Sentence

Outline = Mapping[str, Iterable[LessonPart]]
"""Lessons by their titles, in the order in which they are taught."""


@dataclass(frozen=True)
class PageBets:
    """How the web page sets out a game's standard bets."""

    headings: Mapping[str, str]
    """The heading for each group of bets. Any other group stands under "Side bets"."""
    first_groups: tuple[str, ...]
    likely_groups: tuple[str, ...]
    """Those that a player is offered first, in order, with the house's own."""
    is_example: Callable[[Offer], bool]
    """Whether a bet is followed while there are no players."""
    stake: str | None = None
    """The name of the player's own bet, which the others cover and which may ride."""


@dataclass(frozen=True)
class Course:
    """The parts that take work are functions, since each command needs only some of them."""

    house: House
    outline: Callable[[House], Outline]
    event_names: Callable[[House], Sentence]
    """What a win and a loss are called at the table."""
    guide_template: str
    """One that extends `guide/guide.html`."""
    guide_context: Callable[[House], Mapping[str, object]]
    page_bets: PageBets
    before_the_first_throw: Callable[[House], str] = lambda _: ""
    """How a round begins, if not with its first throw."""

    @cached_property
    def lessons(self) -> tuple[Lesson, ...]:
        """A lesson that the house's rules leave empty is left out."""
        filled = (Lesson(title, (*parts,)) for title, parts in self.outline(self.house).items())
        return tuple(lesson for lesson in filled if lesson.parts)
