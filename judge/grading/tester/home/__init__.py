"""What runs on a student's machine. `bundling` copies it into the tester, with all that it uses."""
