"""Every limit on the studio."""

ANSWER_SECONDS = 30
"""For a bet, a question or a pay table."""
PREVIEW_SECONDS = 60
"""For a preview, or for best play."""
DOWNLOAD_SECONDS = 300
UPLOAD_BYTES = 10_000_000
UNDO_STEPS = 100
SHOWN_ROWS = 500
"""The rows of a pay table that are shown on screen. Its report has them all."""
REMEMBERED_LENGTH = 200_000
"""The longest text, such as a pasted table, that is kept through a restart."""
