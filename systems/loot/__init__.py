"""Pickups, landmarks, gold, the shop and the combo."""
