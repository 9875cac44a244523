"""Every limit on what is printed. Lengths are in millimetres, and type sizes in points."""

LONGEST_SIDE = 5080
"""200 inches, past which common PDF readers show nothing. It includes bleed and marks."""
BLEED = 50
BACK_OFFSET = 6
"""Any more would push a card off its sheet."""
TILES = 300
DPI = (20, 1200)
PNG_PIXELS = 200_000_000
"""The most pixels in all the pages of one piece."""
LOGO_BYTES = 10_000_000
LOGO_PIXELS = 25_000_000
PROFILE_BYTES = 20_000_000
LEAST_TYPE_ON_SHEETS = 10
LEAST_TYPE_ON_CARDS = 7
LEAST_TYPE_ON_LAYOUTS = 7
LEAST_CONTRAST = 3
"""The least contrast between lettering and its ground, as WCAG measures it."""
