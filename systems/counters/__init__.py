"""The numbers that packs define for themselves."""
