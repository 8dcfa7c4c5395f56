"""Files in, and reports out."""
