"""Find which of a student's files is the solution to each problem."""
