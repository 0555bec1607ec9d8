"""Everything around a game. Each screen has one presenter, which gives it one frozen view."""
