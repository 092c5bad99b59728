"""The tables that version 2 adds, a file for each part of the server.

A column that holds a player's id references `players`, so that removing a player reaches it.
"""
