"""`lanternhold pack`: make, check, inspect, share and switch packs."""
