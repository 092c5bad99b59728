"""The triggers that monsters have of their own."""
