"""What a well-formed request is. Nothing here knows Flask or files."""
