"""The screens of a versus match, and their HUD."""
