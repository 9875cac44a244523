"""The table of a ruling, as the throws and the caster's choices leave it."""

from dataclasses import dataclass, field, replace

from oddscalc.analysis.fee import fee_in_chips, is_the_casters
from oddscalc.analysis.rulings.result import Called, Choice
from oddscalc.analysis.rulings.wagers import Wager, needs_faces
from oddscalc.betting.bet import Bet
from oddscalc.betting.language.play import Thrown
from oddscalc.errors import Refusal
from oddscalc.games import hazard
from oddscalc.games.game import NOTHING, Event, Game, Phase
from oddscalc.games.hazard import HazardRules
from oddscalc.games.marks import DICE_PASS, Happens
from oddscalc.houses.house import CASTER, House
from oddscalc.text.chips import chips_words
from oddscalc.text.plain import Plain
from oddscalc.text.positions import at_phase
from oddscalc.text.rounds import call
from oddscalc.text.terms import rounds_words
from oddscalc.words import listed, sentences


@dataclass
class TableInPlay:
    house: House
    game: Game
    phase: Phase
    turn: int = 0
    """How far the turn has run toward passing the dice."""
    round_begun: bool = False
    turn_begun: bool = False
    rounds: list[Happens] = field(default_factory=list)
    """How each round of this turn has ended."""
    last: Event = NOTHING
    last_main: int | None = None
    calls: list[Called] = field(default_factory=list)
    choices: list[Choice] = field(default_factory=list)
    wagers: list[Wager] = field(default_factory=list)

    @property
    def standing(self) -> list[Wager]:
        return [wager for wager in self.wagers if wager.stands]

    def put(self, wager: Wager) -> None:
        wager.move_to(self.phase, self.turn)
        self.wagers.append(wager)

    def why_closed(self, bet: Bet) -> str:
        """Empty if the house takes the bet now. It closes at the first throw that bears on it."""
        taken = bet.taken
        if taken is None:
            return ""
        if taken.rounds and not self._has_gone(taken.rounds):
            over = rounds_words(taken.rounds, Plain(self.game.dice.count))
            return f"The house takes it only after just {over} in the turn."
        counts_turn = DICE_PASS in bet.watched_game.watcher.marks and self.game.turn.after > 1
        if self.turn_begun and counts_turn and not taken.rounds:
            return "It had closed: it is made as a turn begins, and the turn had begun."
        open_at = self.phase in taken.phases or self.phase.stage in taken.stages
        if open_at or (not taken.strict and taken.stages and not self.round_begun):
            return ""
        when = listed(self.game.stages[stage].when for stage in taken.stages)
        when = when or listed(at_phase(self.game, phase) for phase in taken.phases)
        return f"The house takes it only {when}, and it was made {at_phase(self.game, self.phase)}."

    def _has_gone(self, rounds: tuple[Happens, ...]) -> bool:
        return len(rounds) == len(self.rounds) and all(
            asked in (played, Happens(played.event))
            for asked, played in zip(rounds, self.rounds, strict=True)
        )

    def throw(self, faces: Thrown) -> None:
        game, place = self.game, len(self.calls) + 1
        for wager in self.standing:
            wager.follow(place, faces)
        (event, to), *others = dict.fromkeys(game.table[self.phase][throw] for throw in faces)
        if others:
            raise needs_faces(place, faces, "the game")
        self.turn, passes = game.turn.step(self.turn, event)
        passes, total = passes and game.has_rounds, faces[0].total
        shown = str(faces[0]) if len(faces) == 1 else str(total)
        meaning = sentences(call(game, self.phase, faces[0]), "The dice pass." if passes else "")
        self.calls.append(Called(place, shown, total, event.key, meaning, passes))
        if event.ends_round:
            self.rounds = [] if passes else [*self.rounds, Happens(event, total)]
        counted = event != NOTHING or to != self.phase
        self.round_begun = (self.round_begun or counted) and not event.ends_round
        self.turn_begun = (self.turn_begun or counted) and not passes
        self.last, self.last_main, self.phase = event, self.phase.get(hazard.MAIN), to

    def name(self, main: int) -> None:
        rules, mains = self._hazard("name the Main"), hazard.mains(self.game)
        if not rules.main_may_be_chosen:
            how = "thrown for" if rules.main_is_thrown else f"always {rules.main}"
            raise Refusal(f"At {self.house.name} the Main is {how}, and cannot be named.")
        if self.round_begun or self._has_chosen:
            raise Refusal(
                f"The Main cannot be named {self._now}: the round stands at {self.phase}. "
                "It is named as a round begins."
            )
        if main not in mains:
            raise Refusal(f"{main} cannot be the Main. It is {listed(mains)}.")
        fee, said = self._fee(rules)
        self._choose("named", main, fee, sentences(f"The caster names Main {main}.", said))

    def ride(self, covered: int | None) -> None:
        self._hazard("ride")
        if not self.house.bet("Let it ride"):
            raise Refusal(f"{self.house.name} has withdrawn the ride.")
        if not (self.last.wins and self.last_main) or self._has_chosen:
            raise Refusal(
                f"The caster cannot ride {self._now}: a ride comes straight after a Nick."
            )
        if self.calls[-1].dice_pass:
            raise Refusal(f"The caster cannot ride {self._now}: the dice have passed.")
        won = (w for w in self._stakes if w.settled.throw == len(self.calls))
        stake = next(won, None)
        self._keep_main()
        if stake:
            self._let_ride(stake, covered)

    def ride_if_bound(self) -> None:
        """A bet that rides keeps the Main for as long as it stands."""
        rides = any(w.solved.bet.game is not self.house.game for w in self._from_earlier)
        if rides and self.last.ends_round and self.last_main and not self._has_chosen:
            self._keep_main()

    @property
    def _from_earlier(self) -> list[Wager]:
        return [wager for wager in self.standing if wager.settled.made < len(self.calls)]

    @property
    def _stakes(self) -> list[Wager]:
        """A ride is the caster's own, and so else is the first of these."""
        stakes = [w for w in self.wagers if w.solved.offer and w.solved.offer.name == CASTER]
        return [*(w.rides_as for w in stakes if w.rides_as), *stakes]

    @property
    def _now(self) -> str:
        return f"after throw {len(self.calls)}" if self.calls else "before throw 1"

    @property
    def _has_chosen(self) -> bool:
        return bool(self.choices) and self.choices[-1].after == len(self.calls)

    def _hazard(self, deed: str) -> HazardRules:
        rules = self.house.rules
        if not isinstance(rules, HazardRules) or self.game.kept is None:
            raise Refusal(f"Only Hazard's caster can {deed}, and this is {self.game.title}.")
        return rules

    def _fee(self, rules: HazardRules) -> tuple[int | None, str]:
        if rules.fee is None:
            return None, "The house has left its fee blank." if rules.has_fee else ""
        stake = next((w.settled.stake for w in self.standing if is_the_casters(w.solved)), None)
        if rules.fee.of_stake and stake is None:
            return None, 'The fee is a share of the stake: give that, as "10 on caster wins".'
        fee = fee_in_chips(self.house, stake or 0)
        return fee, f"The house takes its fee of {chips_words(fee, self.house.chips)}."

    def _keep_main(self) -> None:
        assert self.last_main
        said = f"The caster rides, and keeps Main {self.last_main}."
        self._choose("rode", self.last_main, None, said)

    def _choose(self, choice: str, main: int, fee: int | None, meaning: str) -> None:
        self.phase, could_differ = hazard.at_main(self.game, main), hazard.mains(self.game)[1:]
        self.choices.append(Choice(len(self.calls), choice, main, fee, meaning))
        deed = "named the Main" if choice == "named" else "rode"
        for wager in self.standing:
            on_the_main = hazard.is_on_the_main(wager.solved.bet.watched_game.watcher.marks)
            if on_the_main and could_differ and wager.is_untouched:
                wager.hand_back(
                    f"It was put up before the Main was known, and the caster {deed}. If it was "
                    f'put up after that, say "made before throw {len(self.calls) + 1}".'
                )
            else:
                wager.move_to(self.phase, self.turn)

    def _let_ride(self, stake: Wager, covered: int | None) -> None:
        before = stake.settled
        held = None if before.stake is None else before.stake + (before.chips or 0)
        if held is not None and covered is not None and covered > held:
            raise Refusal(f"{covered:,} chips cannot ride {self._now}: the caster has {held:,} up.")
        riding = Wager.of(stake.solved, held if covered is None else covered, len(self.calls))
        riding.settled = replace(riding.settled, bet=f"{stake.solved.bet.phrase}, riding")
        stake.rides_as = riding
        self.put(riding)
