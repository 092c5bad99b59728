"""The parts of the guides tab, and the screen that publishes one."""
