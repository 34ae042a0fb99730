"""Read dates and times as people and course systems write them."""


def fault_in(text: str) -> str:
    """Why an instructor's text is no date and time, or nothing if it is one."""
    return ""
