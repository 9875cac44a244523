"""The limits on input and work. `pdf`, `teaching` and `studio` have more, in files of this name.

Those on work are set so that a refusal comes within 10 s and 2 GB, which the benchmark checks.
docs/limits.md has the ones that a user can meet.
"""

# Bets and questions

PHRASE_LENGTH = 2_000
"""In characters, of a bet or a list of weights."""
NESTING = 20
"""Brackets within brackets."""
READINGS = 8
"""The readings of one text that are offered."""
COUNT = 10_000
"""A count in a bet, or the throws in a ruling."""
SUCCESSIVE_THROWS = 100
"""Throws that are joined by `followed by`."""
PLAYERS = 10
"""Players who throw in turn."""
ROUNDS_GIVEN = 50
"""Rounds in one count after `given`."""
STATES_GIVEN = 20_000
"""The ways in which a bet can have stood through those rounds."""
QUESTION_WORDS = 150
"""Marks count as words."""
QUESTION_PARSES = 300_000
"""The part-readings that are tried on the way to the whole."""
BETS_RUNNING = 1_000
"""Bets of which a question asks that so many win."""
STAKE = 1_000_000_000
"""Chips in a stake or a bankroll."""

# Dice

DICE = 5
FACES = 100
THROWS = 50_000
"""Different throws of the dice, in any order unless they are told apart."""
DIGITS = 30
"""In a weight or a count. A price may have four times as many."""
POWER = 12
"""Of the symbol in a weight."""

# Solving a bet

STATES = 500_000
TERMS_AT_FULL_SIZE = 20
"""A state remembers something for each term, so a bet with more terms gets fewer states."""
TRANSITIONS = 6_000_000
ARITHMETIC = 500_000_000
"""Transitions times the steps that lead to them: fractions grow by a few digits at each step."""
LONG_ARITHMETIC = 250_000_000_000
"""For each transition, about its bits to the power 1.5: the cost of reducing a long fraction."""
LONG_WEIGHTS_ARITHMETIC = 50_000_000_000
"""The same, where weights make one step's probability longer than 64 bits."""
STEPPING_WORK = 20_000_000
"""Rounded steps on the way to a wait's median."""
SQUARING_STATES = 150
"""Past that work, a chain of so few states has its matrix squared instead."""
SHOWN_DIGITS = 24
"""A longer fraction is rounded in a derivation."""
SIMULATED_THROWS = 20_000_000

# Closed forms

SYMBOLIC_STATES = 2_000
SYMBOLIC_HOLDINGS = 100
DEGREE = 1_000
SYMBOLIC_BITS = 500_000_000
"""In all the working."""

# House files

HOUSE_BYTES = 1_000_000
"""Of a house file or a .po file."""
HOUSE_BETS = 1_000
EXTENDS = 10
"""House files that extend one another."""
TURN_ROUNDS = 12
PHASES = 200
GAME_RULES = 100_000
"""Phases times different throws."""
COINS = 6
# In characters. Each must still fit its place on the smallest piece that has it.
SUBTITLE_LENGTH = 120
URL_LENGTH = 200
CHIP_VALUE_LENGTH = 30
COIN_NAME_LENGTH = 20
ABOUT_LENGTH = 200
LABEL_LENGTH = 60
CHIP_RULE_LENGTH = 400

# Bankrolls, systems and nights

BANKROLL_HOLDINGS = 20_000
BANKROLL_WORK = 8_000_000_000
"""It grows with the holdings and the largest win. Past it, a bankroll gets proved digits."""
EXACT_BANKROLL_BITS = 400_000
"""So does one with longer fractions. Past half of this, its work counts fourfold."""
BALL_BITS = 16_384
"""The greatest precision in proving digits."""
TORN_NUMBERS = 2_000_000
"""States times parameters, in tearing a system, a progression or a bankroll in balls."""
ROUNDS = 10_000
"""Rounds or throws in a night."""
DISTRIBUTION_BITS = 1_000_000_000
"""In the exact distribution of one bet's night. Past it, proved digits."""
NIGHT_WIDTH = 100_000_000
"""Bits in the distribution of any other night."""
NIGHT_WORK = 6_000_000_000
"""Bits added up over the first fifth of a night."""
PROGRESSION_STAKES = 1_000
PROGRESSION_STATES = 50_000
"""Pairs of a holding and a stake."""
EXACT_PROGRESSION_BITS = 20_000
"""Past it, proved digits."""
SYSTEM_BETS = 50
"""Bets in a system, or for best play to choose from."""
SYSTEM_STATES = 20_000
"""The ways in which they can stand together."""
SYSTEM_MOVES = 420_000
"""Those ways times the different throws."""

# Best play

BEST_HOLDINGS = 6_000
"""A holding counts once for each round of a turn that is told apart."""
BEST_STAKES = 15_000
"""The different stakes that are weighed, on all the bets."""
BEST_RIDES = 100
"""Rounds in which a ride with no end must outgrow any goal."""
BEST_BITS = 150_000
"""The lengths of a plan's probabilities added up, which bounds that of its exact values."""
BEST_CLOSE_CALLS = 400_000
"""Stakes that floats cannot tell from the best are weighed exactly. Past it, proved digits."""

# Pay tables

SHEET_BYTES = 10_000_000
SHEET_ROWS = 20_000
SHEET_COLUMNS = 200
PAGE_LENGTH = 2_000_000
"""Characters in a web page."""
WORKBOOK_UNPACKED = 30_000_000
"""In bytes."""
WORKBOOK_CELLS = 2_000_000
"""The cells that a workbook spans, with the empty ones."""
REPORT_ROWS = 1_000
"""In a report that is a PDF."""

# A night's log

PLAYERS_AT_A_TABLE = 100
NAME_LENGTH = 30
LOG_BYTES = 2_000_000
LOG_MOVES = 50_000
PRINTED_MOVES = 3_000
"""In a ruling that is a PDF or a PNG."""

# Printing

LEAST_LAYOUT = (420, 279)
"""In millimetres: A3's length and tabloid's width, so that both papers are taken."""
LAYOUT_PROPORTION = 4.5
"""How many times as long as wide a layout may be."""
PAGE_STATES = 1_100
"""The most states of a bet that the web page follows throw by throw."""
PROCESSES = 6
"""The most processes that print at once. With more, the slowest piece would still take as long."""
