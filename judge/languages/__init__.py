"""How each language's solutions are recognised, built and started. No problem is named here."""
