"""What a run earns, and the screens that teach, tell and share it."""
