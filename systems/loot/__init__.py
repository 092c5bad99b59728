"""Pickups, landmarks, gold, XP, the combo and the rewards of adverts."""
