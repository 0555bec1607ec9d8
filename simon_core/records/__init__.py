"""What a player keeps: a set of games, and the figures that follow from it. Start with log.py."""
