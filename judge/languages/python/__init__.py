"""Python, whose games fork from a warm interpreter."""
