"""A request that keeps a helper busy for far longer than a test waits."""

from pathlib import Path

from support import events

ENDLESS = {"file": events.slow_chain(9000), "request": events.SLOW_FIT}


def raw_post(path, body, *headers):
    return "\r\n".join(
        [f"POST {path} HTTP/1.1", "Host: x", *headers, f"Content-Length: {len(body)}", "", body]
    ).encode()


def endless_request():
    body = "".join(
        f'--b\r\nContent-Disposition: form-data; name="{name}"\r\n\r\n{text}\r\n'
        for name, text in ENDLESS.items()
    )
    return raw_post(
        "/tournament", body + "--b--\r\n", "Content-Type: multipart/form-data; boundary=b"
    )


def children(pid):
    return [int(one) for one in Path(f"/proc/{pid}/task/{pid}/children").read_text().split()]
