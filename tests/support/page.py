"""Drives the calculator page, and serves a club's site from another origin."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

RESULTS = ("win", "draw", "loss", "not_played")
# FIDE's table gives 1887 the expected scores .73, .30, .40, .22 and .57. With K 20 the
# changes are +5.4, +4, +12, -4.4 and -1.4, together +15.6.
FIVE_ROUNDS = [(1712, "win"), (2034, "draw"), (1958, "win"), (2105, "loss"), (1840, "draw")]
AFTER_FIVE_ROUNDS = "1903"


class Calculator:
    def __init__(self, page):
        self.page = page
        self.dialog = page.get_by_role("dialog")

    def field(self, name):
        return self.page.locator(f"#facts .field > [name={name}]").first

    def round(self, number):
        return self.page.locator(".round").nth(number - 1)

    def figure(self, name):
        return self.page.locator(f"#result [data-figure={name}]")

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def play(self, number, opponent, result=None):
        self.round(number).locator("[name=opponent_rating]").fill(str(opponent))
        if result:
            self.round(number).get_by_role("radio").nth(RESULTS.index(result)).check()

    def enter_five_rounds(self):
        self.field("date").fill("2026-09-01")
        self.field("rating").fill("1887")
        for number, game in enumerate(FIVE_ROUNDS, 1):
            self.play(number, *game)

    def answer_dialog(self, text):
        self.dialog.locator("input").fill(text)
        self.page.keyboard.press("Enter")

    def save(self, name):
        self.press("Save")
        self.answer_dialog(name)
        self.page.locator("#saved li", has_text=name).first.wait_for()

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def choose(self, field, name, content):
        data = content.encode() if isinstance(content, str) else content
        self.page.locator("#main").wait_for()
        self.page.set_input_files(field, {"name": name, "mimeType": "text/plain", "buffer": data})

    def drop(self, target, name, content):
        self.page.locator("#main").wait_for()
        dropped = self.page.evaluate_handle(
            """([name, text]) => {
              const data = new DataTransfer();
              data.items.add(new File([text], name));
              return data;
            }""",
            [name, content],
        )
        self.page.dispatch_event(target, "drop", {"dataTransfer": dropped})

    def paste(self, field, text):
        box = self.page.locator(field)
        box.evaluate("(box) => (box.parentElement.open = true)")
        box.fill(text)
        self.press("Rate this table")

    def upload(self, name, content):
        self.page.click("#tab-event")
        self.choose("#file", name, content)

    def download(self, button):
        if self.page.context.browser.browser_type.name == "firefox":
            # Its driver does not report downloads, so the file is caught on its way out.
            self.page.evaluate(
                "void (window.sent = new Promise((done) => (URL.createObjectURL = (blob) => "
                "(done(blob), '#'))))"
            )
            self.page.evaluate("void (HTMLAnchorElement.prototype.click = () => {})")
            self.press(button)
            return self.page.evaluate("sent.then((blob) => blob.text())")
        with self.page.expect_download() as started:
            self.press(button)
        return started.value.path().read_text(encoding="utf-8-sig")

    def is_too_wide(self):
        return self.page.evaluate("document.documentElement.scrollWidth > innerWidth")


@contextmanager
def club_site(html):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(html.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as site:
        threading.Thread(target=site.serve_forever).start()
        try:
            yield f"http://localhost:{site.server_port}"
        finally:
            site.shutdown()
