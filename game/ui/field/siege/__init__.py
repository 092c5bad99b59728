"""What only a Siege puts on the field."""
