"""The server's SQLite database: connections, schema, and leaderboards."""
