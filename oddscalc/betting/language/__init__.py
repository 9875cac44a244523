"""Reading the text of a bet or a price, and writing a bet back as text that reads the same."""
