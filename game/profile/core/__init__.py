"""How the state changes: what is counted, and what is paid."""
