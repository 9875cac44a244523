"""Free play: rounds for chips, with every throw called."""

from dataclasses import dataclass

from oddscalc.figures import short_ratio
from oddscalc.games.game import Phase
from oddscalc.games.hazard import MAIN_THROW, mains
from oddscalc.houses.house import House
from oddscalc.play.engine import MakeWager, ThrowDice, push
from oddscalc.play.hazard import NameMain
from oddscalc.play.table import Table
from oddscalc.play.wager import Wager
from oddscalc.teaching.lessons.questions import Choice
from oddscalc.teaching.line_bet import LineBet, learners_table, with_side_bet
from oddscalc.teaching.round_words import TERMS, called, outlook_words, passing
from oddscalc.teaching.rounds import RacePhase, must_choose, race
from oddscalc.teaching.tutor.prompts import Prompts
from oddscalc.words import counted, sentences

_YES_OR_NO = (Choice("yes", "Make the side bet"), Choice("no", "Just throw", ("",)))


@dataclass
class FreePlay:
    """It runs until the learner leaves or cannot stake. `chips` is kept up to date throughout."""

    prompts: Prompts
    house: House
    line_bet: LineBet
    chips: int

    def run(self) -> None:
        game, line_bet, say = self.house.game, self.line_bet, self.prompts.console.say
        say(
            f"You have {counted(self.chips, 'chip')} of play money. Each round you bet that the "
            f"{TERMS[game.name].player} will win, at {short_ratio(line_bet.price, 12)}. "
            f'{passing(game)} Type "quit" when you have had enough.'
        )
        table, stake = learners_table(self.house), line_bet.least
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
        if must_choose(self.house):
            table, _ = push(table, NameMain(self._chosen_main()))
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
        for_main = phase.stage == MAIN_THROW
        lead = "Throw for the Main" if for_main else f"On the {TERMS[game.name].first}"
        self.prompts.console.say(f"{lead}: {outlook_words(game, phase)}")

    def _chosen_main(self) -> int:
        waived = "In free play there is no fee." if "fee" in self.house.chip_rule_topics else ""
        self.prompts.console.say(sentences("Choose the Main.", waived))
        offered = [Choice(str(main), f"Main {main}") for main in mains(self.house.game)]
        return int(self.prompts.choice(offered))

    def _takes_side_bet(self, begun: RacePhase, spare: int) -> bool:
        ours, theirs = begun.chips
        if ours > spare:
            return False
        self.prompts.console.say(
            f"A friend offers true odds: your {counted(ours, 'chip')} on the {begun.wins}, "
            f"against {theirs} on the {begun.loses}."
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
