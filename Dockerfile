FROM python:3.11.13-slim-bookworm AS build

WORKDIR /source
COPY . .
RUN python -m venv /opt/tableside \
    && /opt/tableside/bin/pip install --no-cache-dir --constraint constraints.txt ".[postgres,redis]"

FROM python:3.11.13-slim-bookworm

RUN useradd --no-log-init --uid 10001 tableside \
    && install --directory --owner tableside --mode 700 /data
COPY --from=build /opt/tableside /opt/tableside
ENV PATH=/opt/tableside/bin:$PATH \
    TABLESIDE_DATA=/data \
    TABLESIDE_LOG_LEVEL=info \
    TABLESIDE_PORT=8420

USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8420
HEALTHCHECK --interval=10s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import os, urllib.request as r; r.urlopen(f'http://127.0.0.1:{os.environ[\"TABLESIDE_PORT\"]}/readyz')"]
ENTRYPOINT ["tableside"]
CMD ["serve"]
