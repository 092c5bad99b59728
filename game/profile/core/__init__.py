"""What the rest of the profile is built on: transactions, goals, unlocks, dates and scores."""
