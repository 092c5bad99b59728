"""The balance lab: bots play, and designers read what came of it."""
