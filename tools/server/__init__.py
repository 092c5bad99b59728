"""The community server. `command.py` starts it, and docs/server.md is its manual."""
