"""What the lantern does to monsters and breakables, and what thieves do to it."""
