"""TRF, PGN and CSV in; CSV, HTML and text out."""
