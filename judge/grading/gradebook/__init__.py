"""Read a course system's gradebook, find students in it, and fill it in."""
