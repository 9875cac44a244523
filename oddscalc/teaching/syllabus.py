"""What a worksheet may be on, and what the file of each sheet is called."""

LEVELS = {1: "Counting throws", 2: "Races and prices", 3: "Markov chains"}
TOPICS = {
    "ways": "Counting ways",
    "odds": "True odds and fair stakes",
    "races": "Races and whole rounds",
    "repeats": "Throwing again and again",
    "edge": "The house edge",
    "chains": "Markov chains",
}
WITH_A_VERSION = ("lesson-plan", "worksheet", "key")
"""The sheets that differ by their level or topic, and by their seed."""


def sheet_file(piece: str, subject: int | str, seed: int) -> str:
    """A name that no other sheet, level, topic or version has."""
    if piece not in WITH_A_VERSION:
        return f"{piece}.pdf"
    on = f"level-{subject}" if subject in LEVELS else subject
    return f"{piece}-{on}-version-{seed}.pdf"
