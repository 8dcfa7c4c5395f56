"""One calculator per rating system. `base` gives their shape and `registry` lists them."""
