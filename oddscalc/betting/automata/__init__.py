"""What a bet remembers from throw to throw, and when it is settled."""
