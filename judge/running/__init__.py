"""From what a user names to results: load solutions and suites, and have the engine play them."""
