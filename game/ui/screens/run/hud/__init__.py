"""What is drawn over the field during a run."""
