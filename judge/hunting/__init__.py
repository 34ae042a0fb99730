"""Find a small, fair case that a solution fails, knowing only how its games end."""
