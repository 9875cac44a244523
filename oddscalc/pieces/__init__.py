"""What stands on each printed piece, for any game. A game's own parts come from its `Edition`."""
