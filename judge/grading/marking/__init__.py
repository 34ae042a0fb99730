"""Play the class's solutions, and decide each student's status and score."""
