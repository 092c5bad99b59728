"""The questions that the lab answers, each with a report."""
