"""What `judge grade` adds to the results: each student's standing."""

from msgspec import Struct


class Student(Struct, frozen=True, kw_only=True, omit_defaults=True):
    student: str
