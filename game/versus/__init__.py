"""A versus match. Each field is a run with a clock of its own, and a referee joins them.

Nothing here knows a socket or a window: messages go in and out through plain calls."""
