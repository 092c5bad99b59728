"""How heroes and their summons move, aim, cast and recover."""
