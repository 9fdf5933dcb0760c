# A permanent server. docs/server.md says how to run it.

# The full image has the C compiler that the solver needs.
FROM python:3.11-bookworm AS build
RUN pip install --no-cache-dir uv
WORKDIR /source
COPY . .
ENV UV_PROJECT_ENVIRONMENT=/opt/rummikub
RUN uv sync --frozen --no-dev --no-editable --compile-bytecode --extra postgres --extra push \
    && /opt/rummikub/bin/rummikub --version | grep "solver: compiled"

FROM python:3.11-slim-bookworm
COPY --from=build /opt/rummikub /opt/rummikub
RUN useradd --uid 1000 rummikub && install -d -o rummikub /data
USER rummikub
ENV PATH=/opt/rummikub/bin:$PATH \
    RUMMIKUB_HOST=0.0.0.0 \
    RUMMIKUB_PORT=8613 \
    RUMMIKUB_DB=/data/games.db
VOLUME /data
EXPOSE 8613
HEALTHCHECK CMD python -c "import urllib.request as r; r.urlopen('http://127.0.0.1:$RUMMIKUB_PORT/healthz')"
CMD ["rummikub", "serve"]
