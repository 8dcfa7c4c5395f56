"""Short ways to send a few games as files."""

import io
import json

HEAD = "Date,White,Black,Result"


def log(*rows, head=HEAD):
    return "\n".join([head, *rows]) + "\n"


def send(api, *files, route="/history", status=200, members=None, **request):
    form = {
        "file": [(io.BytesIO(text.encode()), f"file{at}") for at, text in enumerate(files, 1)],
        "request": json.dumps({"system": "elo", **request}),
    }
    form |= {"list": (io.BytesIO(members.encode()), "list")} if members else {}
    return api.send(route, form, status, content_type="multipart/form-data")


def fault(api, *files, **request):
    return send(api, *files, status=422, **request)["errors"][0]


def played(answer):
    return {one["name"] or one["id"]: one["played"] for one in answer["players"]}
