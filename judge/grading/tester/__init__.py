"""try_it.py, with which students play the public cases at home.

`writing` makes the file: `recording` turns each referee into data and the little code that must
run during a game, and `bundling` copies what that code and `home/` need of the judge's own source.
"""

TESTER = "try_it.py"
