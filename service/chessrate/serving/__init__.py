"""A gunicorn worker that needs no proxy in front of it.

It reads each request whole on an event loop, so a stalled client holds nothing but its buffer.
Quick requests are answered on the loop, and all others in helper processes.
"""
