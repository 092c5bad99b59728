"""Time is in ticks, and distance in units: the field is 640 × 300, with its centre at 0, 0."""

TICKS_PER_SECOND = 60
HALF_WIDTH, HALF_DEPTH = 320.0, 150.0


METRE = 10.0


NEVER = 2**60


def ticks(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)
