"""The limits on input and work. A few packages have more, in their own files of this name.

docs/limits.md lists them all, and a test holds it to them.
"""

PHRASE_LENGTH = 2_000
NESTING = 20
READINGS = 8
COUNT = 10_000
SUCCESSIVE_THROWS = 100
PLAYERS = 10
ROUNDS_GIVEN = 50
# The ways in which a bet can have stood through those rounds.
STATES_GIVEN = 20_000
QUESTION_WORDS = 150
BETS_RUNNING = 1_000
# The part-readings that are tried on the way to the whole.
QUESTION_PARSES = 300_000
STATES = 500_000
# A state remembers something for each term, so a bet with more terms than this gets fewer states.
TERMS_AT_FULL_SIZE = 20
TRANSITIONS = 6_000_000
# Transitions times the steps that lead to them: fractions grow by a few digits at each step.
ARITHMETIC = 500_000_000
# For each transition, about its bits to the power 1.5: the cost of reducing a long fraction.
LONG_ARITHMETIC = 250_000_000_000
LONG_WEIGHTS_ARITHMETIC = 50_000_000_000
# A wait's median is found by stepping, or by squaring the matrix if the chain is small.
STEPPING_WORK = 20_000_000
SQUARING_STATES = 150
DICE = 5
FACES = 100
THROWS = 50_000
DIGITS = 30
SHOWN_DIGITS = 24
STAKE = 1_000_000_000
POWER = 12
HOUSE_BYTES = 1_000_000
HOUSE_BETS = 1_000
# In characters. Each must still fit its place on the smallest piece that has it.
SUBTITLE_LENGTH = 120
URL_LENGTH = 200
CHIP_VALUE_LENGTH = 30
COIN_NAME_LENGTH = 20
COINS = 6
ABOUT_LENGTH = 200
LABEL_LENGTH = 60
CHIP_RULE_LENGTH = 400
EXTENDS = 10
TURN_ROUNDS = 12
PHASES = 200
# Phases times different throws.
GAME_RULES = 100_000

# A bankroll's fractions grow by some bits with each holding that it can pass through.
BANKROLL_HOLDINGS = 20_000
BANKROLL_WORK = 8_000_000_000
EXACT_BANKROLL_BITS = 400_000
# Past that work a bankroll is solved to proved digits, in balls of up to so many bits.
BALL_BITS = 16_384
# States times parameters, in tearing a system, a progression or a bankroll in balls.
TORN_NUMBERS = 2_000_000
ROUNDS = 10_000
DISTRIBUTION_BITS = 1_000_000_000
# In bits added up, over the first fifth of a night.
NIGHT_WORK = 6_000_000_000
NIGHT_WIDTH = 100_000_000
PROGRESSION_STAKES = 1_000
PROGRESSION_STATES = 50_000
EXACT_PROGRESSION_BITS = 20_000
SYSTEM_BETS = 50
SYSTEM_STATES = 20_000
SYSTEM_MOVES = 420_000
# For best play, a holding counts once for each round of a turn that is told apart.
BEST_HOLDINGS = 6_000
BEST_STAKES = 15_000
BEST_RIDES = 100
# The lengths of a plan's probabilities added up, which bounds that of its exact values.
BEST_BITS = 150_000
# Stakes that floats cannot tell from the best, each of which is weighed exactly.
BEST_CLOSE_CALLS = 400_000
SYMBOLIC_STATES = 2_000
SYMBOLIC_HOLDINGS = 100
DEGREE = 1_000
SYMBOLIC_BITS = 500_000_000
SIMULATED_THROWS = 20_000_000

SHEET_BYTES = 10_000_000
PAGE_LENGTH = 2_000_000
SHEET_ROWS = 20_000
SHEET_COLUMNS = 200
WORKBOOK_UNPACKED = 30_000_000
WORKBOOK_CELLS = 2_000_000
REPORT_ROWS = 1_000
PLAYERS_AT_A_TABLE = 100
NAME_LENGTH = 30
LOG_BYTES = 2_000_000
LOG_MOVES = 50_000
PRINTED_MOVES = 3_000

# Printing
LEAST_LAYOUT = (420, 279)
"""In millimetres: A3's length and tabloid's width, so that both papers are taken."""
LAYOUT_PROPORTION = 4.5
"""How many times as long as wide a layout may be."""
PAGE_STATES = 1_100
"""The most states of a bet that the web page follows throw by throw."""
PROCESSES = 6
"""The most processes that print at once. With more, the slowest piece would still take as long."""
