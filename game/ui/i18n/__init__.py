"""What the interface says: its phrases, and content, numbers and troubles put into words."""
