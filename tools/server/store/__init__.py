"""The database, and the boards that are kept in it."""
