"""Turns the results of trials into figures and report sections."""
