"""Systems of waves, loot and pacing."""
