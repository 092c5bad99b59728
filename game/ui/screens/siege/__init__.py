"""A Siege's build phase."""
