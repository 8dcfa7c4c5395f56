"""The values and arithmetic that rating systems share. Nothing here knows one system."""
