"""What stands and lies on a stage: obstacles, hazards and breakables."""
