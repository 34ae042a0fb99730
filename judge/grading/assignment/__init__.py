"""An assignment's folder: make it, read it, and write its handout."""
