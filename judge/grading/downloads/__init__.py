"""Read a course system's download, and sort its files by student."""
