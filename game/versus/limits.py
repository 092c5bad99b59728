"""The limits that the players and the referee both keep to."""

from components.units import ticks

REPORT_SECONDS = 0.2
"""Between a field's reports, and between standings."""
LEAD_TICKS = ticks(5)
"""A field waits rather than go further than this past what the referee has confirmed. So it has
heard of every send by this long after the send is due."""
LATEST_ARRIVAL = LEAD_TICKS + ticks(2)
"""In ticks after it is due. Sends that are due together arrive one to a tick."""
LONGEST_MATCH = ticks(30 * 60)
MOST_ANSWERS_IN_ALL = 5000
FREE_SENDS, TICKS_PER_SEND = 12, ticks(1)
"""A field may have made this many sends, and one more for each such time."""
EARLY_SECONDS = 5
"""How far a field may be ahead of the room's clock."""
SILENT_SECONDS = 60
"""A field that has not moved on for this long is dropped."""
LAG_SECONDS, LAG_PER_SECOND = 180, 2
"""So is one that is this long behind the first rival to pass its tick, with this much more
allowed for each second that it has played."""
