# Build from the repository's root: docker build -f deploy/Dockerfile -t portes .
# Not Alpine: bgsage's wheels need glibc, and without one pip tries to compile it.
FROM python:3.14-slim

COPY . /src
RUN python -m venv /opt/portes && /opt/portes/bin/pip install --no-cache-dir /src
RUN useradd --uid 10001 --home-dir /data portes && install -d -o portes -m 700 /data

# The database, its backups and the .env that `portes setup` writes are all in the volume.
USER 10001
WORKDIR /data
VOLUME /data
ENV PATH=/opt/portes/bin:$PATH PORT=8080 PORTES_STATUS=127.0.0.1:9090 PORTES_BACKUPS=/data/backups
EXPOSE 8080

HEALTHCHECK --start-period=2m --timeout=15s CMD no_proxy='*' python -c \
    "import sys, urllib.request as r; r.urlopen(sys.argv[1])" "http://$PORTES_STATUS/healthz"

ENTRYPOINT ["portes"]
CMD ["run"]
