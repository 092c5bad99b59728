"""The content schema, the pack loader and the base pack."""
