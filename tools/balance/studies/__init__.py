"""One module for each `balance` command. Each returns a `StudyReport`."""
