"""Best play: the plan that is likeliest to turn so many chips into so many more."""
