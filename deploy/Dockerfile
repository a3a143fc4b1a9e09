# From a checkout, once ./pitelier has built it:
#   docker build -t pitelier -f deploy/Dockerfile cli/target/distribution
#   docker run -p 8080:8080 -v pitelier-data:/data pitelier
FROM debian:13-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends openjdk-21-jre-headless nodejs \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --home-dir /data pitelier \
    && install -d -o pitelier -m 700 /data
COPY . /opt/pitelier
ENV LANG=C.UTF-8 PATH=/opt/pitelier:$PATH
USER pitelier
VOLUME /data
EXPOSE 8080
CMD ["pitelier", "serve", "--host", "0.0.0.0", "--data", "/data"]
