"""Systems that carry a cast to a death."""
