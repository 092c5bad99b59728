"""What packs do to each other, written once on raw tables and so alike for every kind."""
