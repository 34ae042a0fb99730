"""Grade a class: from a course system's download to a gradebook and feedback."""
