"""What each command prints: a module for each, whose `render(results)` gives styled text."""
