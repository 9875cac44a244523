"""Free play: rounds for chips, with every throw called."""

from oddscalc.figures import short_ratio
from oddscalc.games.game import Phase
from oddscalc.houses.house import House
from oddscalc.play.engine import MakeWager, ThrowDice, push
from oddscalc.play.hazard import NameMain
from oddscalc.play.table import Table
from oddscalc.play.wager import Wager
from oddscalc.teaching.lessons.questions import AnswerChoice
from oddscalc.teaching.line_bet import LineBet, with_side_bet
from oddscalc.teaching.round_words import called, outlook_words, passing
from oddscalc.teaching.rounds import RacePhase, first_throw_name, race
from oddscalc.teaching.tutor.prompts import Prompts
from oddscalc.words import counted, sentences

_YES_OR_NO = (AnswerChoice("yes", "Make the side bet"), AnswerChoice("no", "Just throw", ("",)))


class FreePlay:
    """A game that runs until the learner leaves or cannot stake. `chips` is kept up to date."""

    def __init__(self, prompts: Prompts, house: House) -> None:
        self.prompts, self.house, self.line_bet = prompts, house, LineBet.of(house)
        self.chips = self.line_bet.chips

    def run(self) -> None:
        game, line_bet, say = self.house.game, self.line_bet, self.prompts.console.say
        say(
            f"You have {counted(self.chips, 'chip')} of play money. Each round you bet that the "
            f"{game.player} will win, at {short_ratio(line_bet.price, 12)}. "
            f'{passing(game)} Type "quit" when you have had enough.'
        )
        table, stake = Table.at(self.house), line_bet.least
        while self.chips >= line_bet.least:
            most = min(self.chips, line_bet.most or self.chips)
            usual = min(stake, most)
            prompt = f"Your stake, from {line_bet.least:,} to {most:,} (Enter for {usual:,}):"
            offered = self.prompts.number(prompt, line_bet.least, most, usual)
            wager = Wager.of(line_bet.bet, offered)
            if wager.excess:
                say(f"The house hands back {wager.excess}, which it cannot pay in whole chips.")
            table, stake = self._round(table, wager), wager.stake
        say("You have too few chips for another stake.")

    def _round(self, table: Table, wager: Wager) -> Table:
        game, console = self.house.game, self.prompts.console
        table, _ = push(table, MakeWager(wager))
        if game.home_is_chosen:
            table, _ = push(table, NameMain(self._chosen_key()))
        self._look_ahead(table.position.phase)
        while True:
            phase = table.position.phase
            total, faces = self.prompts.throw(outlook_words(game, phase))
            table, _ = push(table, ThrowDice((*game.dice.by_total[total],)))
            if faces:
                console.dice(faces)
            passes = "The dice pass." if table.last.dice_pass else ""
            console.say(sentences(called(game, phase, total), passes))
            if table.last.event.ends_round:
                self._settle(*(paid.net for paid in table.last.paid))
                return table
            if (to := table.position.phase) == phase:
                continue
            if not (begun := race(game, to)):
                self._look_ahead(to)
            elif self._takes_side_bet(begun, self.chips - wager.stake):
                table = with_side_bet(table, begun)

    def _look_ahead(self, phase: Phase) -> None:
        game = self.house.game
        is_first = phase.stage == first_throw_name(game)
        lead = f"On the {phase.stage}" if is_first else f"Throw for the {game.kept}"
        self.prompts.console.say(f"{lead}: {outlook_words(game, phase)}")

    def _chosen_key(self) -> int:
        game, name = self.house.game, str(self.house.game.kept)
        waived = "In free play there is no fee." if self.house.has_fee else ""
        self.prompts.console.say(sentences(f"Choose the {name}.", waived))
        offered = [AnswerChoice(str(total), f"{name} {total}") for total in game.values(name)]
        return int(self.prompts.choice(offered))

    def _takes_side_bet(self, begun: RacePhase, spare: int) -> bool:
        (ours, theirs), (won, lost) = begun.chips, begun.sides
        if ours > spare:
            return False
        self.prompts.console.say(
            f"A friend offers you true odds of {begun.price} that {won} comes before {lost}. "
            f"You would put up {counted(ours, 'chip')}, and your friend {theirs}."
        )
        return self.prompts.choice(_YES_OR_NO) == "yes"

    def _settle(self, line: int, side: int = 0) -> None:
        """`line` and `side` are what the two bets gain. A win may be rounded down to nothing."""
        self.chips += line + side
        beside = f", and {abs(side)} on the side bet" if side else ""
        self.prompts.console.say(
            f"You {'lose' if line < 0 else 'win'} {counted(abs(line), 'chip')}{beside}. "
            f"You have {counted(self.chips, 'chip')}."
        )
