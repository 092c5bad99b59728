"""The parts of the tournaments tab, and the screen that makes one."""
