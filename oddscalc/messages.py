"""Marking a sentence for translation. The names are gettext's, which its tools look for.

A message is one whole sentence or label, written as a literal, with named slots:

    gettext("The {player} throws {dice}.", player=game.player, dice=kind)

It is asked for when it is printed, and never at import, when no language has been chosen.
Templates have the same three functions.
"""


def gettext(message: str, /, **slots: object) -> str:
    return message.format(**slots)


def ngettext(one: str, many: str, count: int, /, **slots: object) -> str:
    """The message that suits the count, which fills the slot `{count}` unless `slots` does."""
    return (one if count == 1 else many).format(**{"count": f"{count:,}", **slots})


def pgettext(context: str, message: str, /, **slots: object) -> str:
    """A message with a word for the translator, as where "for" is a side of a bet."""
    return message.format(**slots)
