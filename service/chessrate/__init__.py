"""Chess ratings by each federation's own rules.

The public Python surface is `chessrate.__version__` and `chessrate.api.create_app`.
"""

__version__ = "1.0.0"
__all__ = ["__version__"]
