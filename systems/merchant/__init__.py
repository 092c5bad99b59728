"""The merchant: his shop, and the relics that he sells."""
