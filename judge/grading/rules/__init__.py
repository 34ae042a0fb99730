"""The rules of an assignment: scoring, deadlines and late penalties."""
