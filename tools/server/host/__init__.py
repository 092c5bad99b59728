"""The host's commands. They work on the database file, whether or not it is being served."""
