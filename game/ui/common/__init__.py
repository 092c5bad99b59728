"""Base classes, widgets and text that more than one area of screens uses."""
