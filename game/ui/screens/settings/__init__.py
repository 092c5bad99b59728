"""Settings, controls and installed packs."""
