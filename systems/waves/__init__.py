"""Which monsters come, and when."""
