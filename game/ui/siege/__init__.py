"""The screens and gauges of a Siege."""
