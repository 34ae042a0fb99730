"""What the grading folder keeps from one run for the next."""
