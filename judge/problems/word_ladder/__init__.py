"""Word Ladder: count the words of a shortest chain of one-letter changes."""
