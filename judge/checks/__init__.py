"""Hold folders of solutions to what is expected of them: the work behind `judge check`."""
