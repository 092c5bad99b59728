"""Drawing, describing and buying rewards."""
