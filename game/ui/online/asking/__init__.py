"""Asking a server without waiting for it, and saying why it refused."""
