
# Overrides, drafted for the students who need a review. None of them counts yet.
# An evident fix is written out. A choice is left as comments: take the "# " off the lines
# that you want. A student with nothing under their name stays under review.
#
# To accept the drafts, add this file to the end of overrides.yaml, or name it with --overrides
# beside any others, and grade again. Once you have edited it, it is left alone.

# ---- For second ----

# cy.py: it needs a repair: rename findSecretword to findSecretWord; with
#   that, the score would be 10/10
cy:
  entry: findSecretword
  reason: graded after a repair (rename findSecretword to findSecretWord)

# checksum e625528ab93c
