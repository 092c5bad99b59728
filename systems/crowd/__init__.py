"""Systems of the monsters."""
