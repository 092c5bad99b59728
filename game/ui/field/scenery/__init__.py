"""The backdrop: ground, lighting and props."""
