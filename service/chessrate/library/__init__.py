"""The routes as Python functions. `chessrate` exports them.

`functions` and `records` are written from the request schemas by `make library`.
"""
