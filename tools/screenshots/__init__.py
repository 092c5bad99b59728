"""Takes screenshots of real screens, with no display and a temporary profile."""
