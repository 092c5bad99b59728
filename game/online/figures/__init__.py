"""The player's side of figures: their consent, sending summaries, and playing in a split."""
