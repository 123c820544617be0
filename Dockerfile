FROM python:3.11-slim

ENV PYTHONUNBUFFERED=1 \
    SUPPORTBOT_DATA_DIR=/data \
    XDG_CACHE_HOME=/cache

COPY requirements.txt /source/
RUN pip install --no-cache-dir -r /source/requirements.txt

COPY . /source
RUN pip install --no-cache-dir --no-deps /source \
    && useradd --uid 1000 supportbot \
    && install -d -o supportbot -m 700 /data /cache

USER 1000
WORKDIR /data
VOLUME ["/data", "/cache"]
EXPOSE 8000
CMD ["supportbot", "serve", "--host", "0.0.0.0"]
