"""Plain functions that several systems share."""
