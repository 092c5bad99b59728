"""Siege: lanes, towers, scrap and gear. No other feature imports it."""
