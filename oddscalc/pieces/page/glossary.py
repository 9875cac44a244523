"""The words that a player hears at the table, and meets on the page."""

from collections.abc import Iterator

from oddscalc.teaching.course import Course
from oddscalc.text.rounds import Sentence


def glossary(course: Course) -> Iterator[Sentence]:
    yield course.event_names(course.house)
    yield Sentence("Push", "The bet neither wins nor loses, and the stake comes back.")
    yield Sentence("True odds", "The price at which neither side gains in the long run.")
    yield Sentence(
        "Edge",
        "The share of the stakes that whoever makes the bet loses in the long run. Below zero, it "
        "is a gain.",
    )
