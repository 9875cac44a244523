"""From what is stated of a bet to a verdict on it."""
