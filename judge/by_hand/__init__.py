"""Let a person play a game by typing moves: the work behind `judge play`."""
