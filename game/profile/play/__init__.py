"""The profile's side of a run."""
