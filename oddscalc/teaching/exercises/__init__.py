"""A worksheet's exercises, each with its working and the usual wrong answer."""
