"""The web page. The game and each bet are in it as tables, made here from the table engine."""
