"""Try each protection and each language on this machine, with real games."""
