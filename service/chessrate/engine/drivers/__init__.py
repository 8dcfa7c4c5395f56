"""Walk the intake's table of games, and hand them to a system."""
