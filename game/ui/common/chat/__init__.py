"""Chat in clubs and rooms, with mute, block and report."""
