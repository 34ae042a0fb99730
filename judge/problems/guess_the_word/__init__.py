"""Guess the Word: find a secret among listed words from counts of matching positions."""
