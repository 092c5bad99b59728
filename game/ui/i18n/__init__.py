"""Translation of the interface's phrases, and formatting of content and numbers as text."""
