"""What the hero holds, and how cards are dealt."""
