"""Setting up a run: the hero, a custom run, the Daily and challenge codes."""
