"""The column store: numpy holds the numbers of whatever comes in thousands."""
