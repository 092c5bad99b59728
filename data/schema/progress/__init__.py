"""What lasts between runs. None of it can change a run."""
