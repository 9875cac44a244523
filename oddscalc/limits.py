"""Every limit on input and work. docs/limits.md lists them, and a test holds the two together."""

PHRASE_LENGTH = 2_000
NESTING = 20
COUNT = 10_000
STATES = 500_000
# A state remembers something for each term, so a bet with more terms than this gets fewer states.
TERMS_AT_FULL_SIZE = 20
TRANSITIONS = 6_000_000
# Transitions times the steps that lead to them: fractions grow by a few digits at each step.
ARITHMETIC = 500_000_000
FACES = 100
DIGITS = 30
STAKE = 1_000_000_000
POWER = 12
HOUSE_BYTES = 1_000_000
HOUSE_BETS = 1_000
EXTENDS = 10
TURN_ROUNDS = 12

SHEET_BYTES = 10_000_000
SHEET_ROWS = 20_000
SHEET_COLUMNS = 200
WORKBOOK_UNPACKED = 30_000_000
REPORT_ROWS = 1_000
