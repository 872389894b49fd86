# From the top of the repository: docker build -f deploy/Dockerfile -t igroteka .
FROM python:3.11-slim
WORKDIR /app
COPY requirements/postgres.txt requirements/
RUN pip install --no-cache-dir -r requirements/postgres.txt
COPY pyproject.toml README.md LICENSE ./
COPY src src
RUN pip install --no-cache-dir --no-deps . && useradd --system igroteka && install -d -o igroteka /data
USER igroteka
ENV IGROTEKA_DATA=/data IGROTEKA_NO_BROWSER=1 IGROTEKA_LOG_FORMAT=json
EXPOSE 8000
HEALTHCHECK --interval=5s CMD ["python", "-c", "import urllib.request as web; web.urlopen('http://127.0.0.1:8000/healthz')"]
ENTRYPOINT ["igroteka"]
