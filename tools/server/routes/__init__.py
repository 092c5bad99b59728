"""One file for each group of routes, with the queries that answer them."""
