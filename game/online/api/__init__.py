"""A file for each part of the server: its responses, and the functions that request them."""
