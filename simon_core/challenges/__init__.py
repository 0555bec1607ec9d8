"""Seeds, and the links that carry a game to a friend."""
