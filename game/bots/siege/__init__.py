"""How bots play a Siege: what they build, and where they stand."""
