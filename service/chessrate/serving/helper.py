"""A forked copy of the worker, which answers one request at a time.

A thread would not do: it cannot be stopped, and one call into a C library holds up the loop.
"""

import asyncio
import fcntl
import gc
import mmap
import os
import pickle
import signal
import socket
import struct
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

from chessrate.api.edge import Edge, Reply
from chessrate.serving import wire

# A message is the lengths of a pickled head and of a body, and then both.
_LENGTHS = struct.Struct("QQ")


class Helper:
    def __init__(self, edge: Edge) -> None:
        self._socket, theirs = socket.socketpair()
        self._lifeline, their_lifeline = socket.socketpair()
        with theirs, their_lifeline:
            self.pid = os.fork()
            if not self.pid:
                _serve(edge, theirs, their_lifeline)
            # However the worker ends, its end of the line closes. Linux then sends SIGIO, which
            # ends the helper and any process that it started.
            os.setpgid(self.pid, self.pid)
            fcntl.fcntl(their_lifeline, fcntl.F_SETOWN, -self.pid)
            fcntl.fcntl(their_lifeline, fcntl.F_SETFL, os.O_ASYNC)
        self._socket.settimeout(0)

    async def answer(self, request: wire.Request) -> Reply:
        """Raises OSError if the process has died."""
        loop, head = asyncio.get_running_loop(), pickle.dumps(request.environ)
        await loop.sock_sendall(self._socket, _LENGTHS.pack(len(head), len(request.body)) + head)
        await loop.sock_sendall(self._socket, request.body)
        head_size, body_size = _LENGTHS.unpack(await self._receive(_LENGTHS.size))
        reply: Reply = pickle.loads(await self._receive(head_size))
        return reply._replace(body=await self._receive(body_size))

    async def _receive(self, size: int) -> bytearray:
        loop, data = asyncio.get_running_loop(), bytearray(size)
        rest = memoryview(data)
        while rest:
            if not (count := await loop.sock_recv_into(self._socket, rest)):
                raise ConnectionResetError
            rest = rest[count:]
        return data

    def memory(self) -> int:
        """The resident bytes, not counting files, of it and its children. Only Linux tells them."""
        pages, pids = 0, [str(self.pid)]
        for pid in pids:
            with suppress(OSError):
                _, resident, of_files, *_ = Path(f"/proc/{pid}/statm").read_text().split()
                pages += int(resident) - int(of_files)
                pids += Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return pages * mmap.PAGESIZE

    def stop(self) -> None:
        with suppress(OSError):
            os.killpg(self.pid, signal.SIGKILL)
        self._socket.close()
        self._lifeline.close()


def _serve(edge: Edge, channel: socket.socket, lifeline: socket.socket) -> NoReturn:
    try:
        _leave_the_worker(channel.fileno(), lifeline.fileno())
        stream = channel.makefile("rb")
        while lengths := stream.read(_LENGTHS.size):
            head_size, body_size = _LENGTHS.unpack(lengths)
            environ: dict[str, Any] = pickle.loads(stream.read(head_size))
            reply = edge.respond(wire.with_body(environ, stream.read(body_size)))
            head = pickle.dumps(reply._replace(body=b""))
            channel.sendall(_LENGTHS.pack(len(head), len(reply.body)) + head)
            channel.sendall(reply.body)
            del environ, reply
    finally:
        os._exit(0)


def _leave_the_worker(*kept: int) -> None:
    """The worker alone holds the clients' sockets, and decides when a helper ends."""
    gc.freeze()
    signal.set_wakeup_fd(-1)
    for number in signal.SIGINT, signal.SIGTERM, signal.SIGQUIT:
        signal.signal(number, signal.SIG_IGN)
    for after, before in pairwise((2, *sorted(kept), os.sysconf("SC_OPEN_MAX"))):
        os.closerange(after + 1, before)
