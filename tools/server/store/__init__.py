"""The server's SQLite database: connections, schema, and the queries that several routes share."""
