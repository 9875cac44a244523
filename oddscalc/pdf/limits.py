"""Every limit on what is printed. Lengths are in millimetres, and type sizes in points."""

LEAST_LAYOUT = (420, 279)
"""A3's length and tabloid's width, so that both papers are taken."""
LONGEST_SIDE = 5080
"""200 inches, past which common PDF readers show nothing. It includes bleed and marks."""
LAYOUT_PROPORTION = 4.5
"""How many times as long as wide a layout may be."""
BLEED = 50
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
PAGE_STATES = 1_100
"""The most states of a bet that the web page follows throw by throw."""
PROCESSES = 6
"""The most processes that print at once. With more, the slowest piece would still take as long."""
