"""The profile's SQLite file: its models, its tables, its backup, and recovery from damage."""
