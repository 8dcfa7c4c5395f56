"""The one validated entry to the calculations, which HTTP, the command and the library all call."""
