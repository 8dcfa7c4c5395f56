"""One module for each calculating route."""
