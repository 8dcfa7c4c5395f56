"""A gunicorn worker that needs no proxy in front of it.

It reads each request whole on an event loop, so a stalled client holds no thread, and then calls
the WSGI app: at once for a small body, and on a side thread for a large one.
"""
