# Build from the repository's root:  docker build -f deploy/Dockerfile -t chessrate:2.0.0 .

FROM python:3.13.9-slim-bookworm AS build
WORKDIR /source
COPY requirements/run.txt requirements/
RUN python -m venv /opt/chessrate \
    && /opt/chessrate/bin/pip install --no-cache-dir --requirement requirements/run.txt
COPY pyproject.toml README.md ./
COPY service service/
RUN /opt/chessrate/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13.9-slim-bookworm
COPY --from=build /opt/chessrate /opt/chessrate
# The service writes only to /dev/shm, so it runs with --read-only.
ENV PATH="/opt/chessrate/bin:$PATH" CHESSRATE_HOST=0.0.0.0 CHESSRATE_PORT=8000
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=15s \
    CMD ["python", "-c", "import http.client, os, sys; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['CHESSRATE_PORT']), timeout=4); c.request('GET', '/health'); sys.exit(c.getresponse().status != 200)"]
CMD ["chessrate", "serve"]
