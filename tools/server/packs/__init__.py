"""Checking, publishing and featuring packs."""
