"""The pages of the Hold."""
