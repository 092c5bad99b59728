"""The results screen, with what the run earned."""
