"""The few things that talk to the GPU."""
