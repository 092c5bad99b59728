"""The title screen and its widgets."""
