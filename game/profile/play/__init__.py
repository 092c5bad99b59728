"""The profile's side of a run: starting it, following it, saving it and paying for it."""
