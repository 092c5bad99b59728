"""What a run holds just now, drawn from its view."""
