"""Reading a night's log: each line becomes a move, which is made before the next is read."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from oddscalc import limits
from oddscalc.analysis.ledger import LoggedNight, as_replay
from oddscalc.analysis.ruling import Played
from oddscalc.betting.language.numbers import NUMBER, number
from oddscalc.errors import Refusal
from oddscalc.houses.chips import read_amount
from oddscalc.houses.house import House
from oddscalc.houses.load import BUILT_IN, SPOKEN_HOUSES, USUAL_HOUSE, HouseLike, load
from oddscalc.play.engine import BreakOff, MakeWager, Move, ThrowDice
from oddscalc.play.hazard import Cover, LetItRide, NameMain, PutUpStake
from oddscalc.play.players import Join, Leave, PassDice
from oddscalc.play.table import Table
from oddscalc.reading.log_bets import LoggedBets
from oddscalc.reading.log_lines import check_name, names_in, parsed, player_key, tidied, unread
from oddscalc.reading.moves import faces_of, with_faces_joined
from oddscalc.words import cleaned, listed, quoted


def read_log(text: str, source: str, house: HouseLike | None) -> LoggedNight:
    """`source` is what refusals call the log."""
    lines = {n: line for n, each in enumerate(text.split("\n"), 1) if (line := tidied(each))}
    if len(lines) > limits.LOG_MOVES:
        raise Refusal(f"{source} has more than {limits.LOG_MOVES:,} moves. Split it in two.")
    said = {}
    for n, line in lines.items():
        with _at(source, n):
            said[n] = parsed(line)
    chosen = load(house) if house is not None else _house_spoken_of([*said.values()])
    reader, moves = LogReader(chosen), list[Played]()
    for n, (kind, words) in said.items():
        with _at(source, n):
            if moves and isinstance(moves[-1].move, BreakOff):
                raise Refusal("This comes after the game broke off. End with that.")
            if kind == "rules":
                _check_mark(words[0], chosen)
            else:
                moves.append(reader.play(kind, words))
    if not moves:
        raise Refusal(f'{source} has no moves. Begin with the players: "players Ann, Bob, Cy".')
    numbers = [n for n, (kind, _) in said.items() if kind != "rules"]
    return LoggedNight(as_replay(moves), numbers, [*reader.players.values()])


@contextmanager
def _at(source: str, line: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise refusal.after(f"{source}, line {line}: ") from None


def _house_spoken_of(said: list[tuple[str, list[str]]]) -> House:
    """The built-in house with the log's rules mark, or else the first that has its first bet."""
    for kind, words in said:
        if kind == "rules":
            houses = map(load, (*SPOKEN_HOUSES, *BUILT_IN))
            return next((h for h in houses if _is_mark(words[0], h)), load(USUAL_HOUSE))
        if kind in ("stakes", "names", "rides"):
            break
        if kind == "bets":
            names = words[-1], re.sub("(?i)(.+) against .+", r"\1", words[-1])
            having = (h for name in names for h in map(load, SPOKEN_HOUSES) if h.any_bet(name))
            if found := next(having, None):
                return found
    return load(USUAL_HOUSE)


def _is_mark(written: str, house: House) -> bool:
    return cleaned(written) == house.mark.lower()


def _check_mark(written: str, house: House) -> None:
    if not _is_mark(written, house):
        raise Refusal(
            f"The log was kept under rules {quoted(written)}, and those of {house.name} are "
            f"{house.mark}.",
            option="Give its house with --house, or take this line out to play it by other rules.",
        )


class LogReader:
    """What a line means depends on the table: who sits at it, and what they have up."""

    def __init__(self, house: House) -> None:
        self.table, self._bets = Table.at(house), LoggedBets(house)
        self.players: dict[str, str] = {}
        """Each name as it was first written, by its `player_key`."""

    def play(self, kind: str, words: list[str]) -> Played:
        played = Played.of(self.table, self._move(kind, words))
        self.table = played.after
        return played

    def _move(self, kind: str, words: list[str]) -> Move:
        table = self.table
        match kind, words:
            case "throw", [written]:
                return self._throw(written)
            case "players", [names]:
                if table.seats:
                    raise Refusal('The players are seated. For one more, write "Di joins".')
                return self._join(names_in(names) or [names])
            case "joins", [name]:
                return self._join([name])
            case "leaves", [name]:
                return Leave(self._seated(name))
            case "passes", [name]:
                return PassDice(self._seated(name) if name else None)
            case "stakes", [name, chips]:
                return PutUpStake(self._bets.stake(), self._chips(chips), self._seated(name))
            case "covers", [name, chips]:
                return Cover(self._seated(name), self._chips(chips) if chips else None)
            case "names", [name, main]:
                if not re.fullmatch(NUMBER, main.lower()):
                    raise Refusal(f"{quoted(main)} is not a Main. Give its number, such as 7.")
                return NameMain(number(main.lower()), self._seated(name) if name else None)
            case "rides", [name]:
                return LetItRide(player=self._seated(name) if name else None)
            case "bets", [name, chips, text]:
                player, (bet, against) = self._seated(name), self._bet_and_other_side(text)
                return MakeWager(self._bets.wager(table, bet, self._chips(chips), player, against))
            case "takes_down", [name, text]:
                player, (bet, against) = self._seated(name), self._bet_and_other_side(text)
                return self._bets.taking_down(table, bet, player, against)
        assert kind == "broke_off"
        return BreakOff()

    def _throw(self, written: str) -> ThrowDice:
        game, position = self.table.game, self.table.position
        faces = faces_of(with_faces_joined(written), game.dice)
        if not faces and re.match(r"(?i)(hard |easy )?[0-9]", written):
            totals, dice = [*game.dice.by_total], game.dice
            raise Refusal(
                f"{quoted(written)} is not a throw of {dice.kind}. Give one throw to a line: a "
                f"total from {totals[0]} to {totals[-1]}, or the faces, such as {dice.faces[1]}."
            )
        if not faces:
            raise unread(written)
        if game.home_is_chosen and position.is_between_rounds:
            caster = self.table.caster or "Ann"
            raise Refusal(
                f'Here the Main is named before each round, and never thrown for. Write "{caster} '
                'names 7" first.'
            )
        return ThrowDice(faces)

    def _join(self, names: list[str]) -> Join:
        for name in names:
            check_name(name)
        return Join(tuple(self.players.setdefault(player_key(name), name) for name in names))

    def _seated(self, name: str) -> str:
        player, seats = self.players.get(player_key(name)), self.table.seats
        if player and player in seats:
            return player
        if not self.players:
            raise Refusal('Nobody is at the table. Begin with the players: "players Ann, Bob, Cy".')
        others = f" The players are {listed(map(quoted, seats), 'and')}." if seats else ""
        words = {word for seat in seats for word in player_key(seat).split()}
        fix = f"For one more, write {quoted(name + ' joins')}."
        if player_key(name) in words:
            fix = "Put commas between their names, and give each in full."
        elif player_key(name).split()[0] in (*words, "the"):
            fix = 'Give one name. In a bet, "against" and that name come last, after any price.'
        raise Refusal(f"{quoted(name)} is not at the table.{others} {fix}")

    def _chips(self, written: str) -> int:
        return read_amount(written, self.table.house.chips)

    def _bet_and_other_side(self, text: str) -> tuple[str, str | None]:
        found = re.fullmatch("(?i)(.+?),? against ((?:(?! against ).)+)", text)
        if not found or self.table.house.any_bet(text):  # such as "odds against 4"
            return text, None
        is_the_house = re.fullmatch("(?i)(the )?house", found[2])
        return found[1], None if is_the_house else self._seated(found[2])
