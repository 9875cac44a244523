"""The lessons and free play, as questions and answers at a console."""
