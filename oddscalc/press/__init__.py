"""The printed pieces. `pieces` lists them, and `engine.render_template` prints a flowing sheet."""
