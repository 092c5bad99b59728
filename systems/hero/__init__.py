"""Systems of the hero and their summons."""
