"""How a bet was read, in plain words. Every answer opens with this."""

from oddscalc.games import marks
from oddscalc.houses.solved import Solved
from oddscalc.text.branches import event_gloss
from oddscalc.text.lines import pay_table
from oddscalc.text.plain import PlainWords
from oddscalc.text.positions import at_phase
from oddscalc.text.terms import terms
from oddscalc.text.timing import rounds_words
from oddscalc.words import capitalised, quoted, sentences


def heading_of(solved: Solved) -> str:
    """The bet's phrase, as a heading. Empty for a plain name, with which the reading opens."""
    bet = solved.bet
    return "" if bet.name and bet.name.lower() == bet.phrase else capitalised(bet.phrase)


def reading_of(solved: Solved) -> str:
    """The bet's name and its description, after any word on how a question was read."""
    name = solved.bet.name
    return sentences(solved.preface, name and f"{name}.", description_of(solved))


def heading_and_reading(solved: Solved) -> tuple[str, str]:
    """For an answer that must have a heading. A plain name is then not said again beneath it."""
    if heading := heading_of(solved):
        return heading, reading_of(solved)
    return str(solved.bet.name), sentences(solved.preface, description_of(solved))


def description_of(solved: Solved, *, in_a_ruling: bool = False) -> str:
    """What wins, what it pays, where it starts and which dice are thrown.

    A ruling gives no odds, and its throws have shown the dice.
    """
    bet, words = solved.bet, PlainWords(solved.dice.count)
    return sentences(
        terms(bet, words),
        pay_table(bet.parts[0], words) if len(bet.parts) == 1 else "",
        _start_words(solved, words, in_a_ruling) if bet.watched_game.follows_game else "",
        "" if in_a_ruling and not solved.could_be_faces else _dice_words(solved),
    )


def _start_words(solved: Solved, words: PlainWords, in_a_ruling: bool) -> str:
    bet, game = solved.bet, solved.bet.game
    watched = bet.watched_game.watcher.marks
    events = {mark.event for mark in watched if isinstance(mark, marks.Happens) and not bet.name}
    said = [event_gloss(game, event) for event in sorted(events, key=lambda event: event.name)]
    if bet.rounds and not (
        bet.taken and (bet.taken.phases, bet.taken.rounds) == ((bet.start,), bet.rounds)
    ):
        over = rounds_words(bet.rounds, words)
        now = "a new round is about to begin"
        if bet.start != game.home:
            now = f"the round stands {at_phase(game, bet.start)}"
        said.append(f"It has stood since the turn began, through {over}, and {now}.")
    elif not bet.taken or bet.taken.phases != (bet.start,):
        turn = ", in the first round of a turn" if marks.DICE_PASS in watched else ""
        if bet.name and not in_a_ruling:
            said.append(f"This is how it stands {at_phase(game, bet.start)}{turn}.")
        else:
            said.append(f"It starts {at_phase(game, bet.start)}{turn}.")
    if game.home_is_chosen:
        said.append(f"Left to choose, the {game.player} takes {game.home}, the best.")
    return sentences(*said)


def _dice_words(solved: Solved) -> str:
    dice = solved.dice
    if not solved.could_be_faces:
        return f"Thrown with {dice if dice.written else dice.kind}."
    if solved.could_be_faces == "of these dice":
        return f'Thrown with {dice.kind}, so a number is their total. A face is "a die showing 6".'
    one_die = quoted(f"{solved.bet.phrase} with one die", 200)
    return f"Thrown with {dice.kind}, so a number is their total. For one die, write {one_die}."
