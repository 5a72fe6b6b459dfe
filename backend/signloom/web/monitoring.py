"""A log line and Prometheus metrics for each request. Both name its route's pattern, never its path."""

import logging
import os
import time

from flask import Blueprint, Response, g, request
from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")
POLLED = ("/api/health", "/metrics")

REGISTRY = CollectorRegistry()
REQUESTS = Counter(
    "signloom_requests", "Requests answered.", ["method", "route", "status"], registry=REGISTRY
)
SECONDS = Histogram(
    "signloom_request_seconds",
    "Time to an answer, any wait for a turn included.",
    ["route"],
    buckets=(0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300),
    registry=REGISTRY,
)
JOBS = Gauge(
    "signloom_jobs", "Work in hand.", ["kind", "state"], multiprocess_mode="livesum", registry=REGISTRY
)

blueprint = Blueprint("monitoring", __name__)
log = logging.getLogger(__name__)


def route() -> str:
    return request.url_rule.rule if request.url_rule else "unknown"


def exposition() -> Response:
    """Of all the workers, past ones included."""
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        MultiProcessCollector(registry := CollectorRegistry())
    return Response(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)


@blueprint.before_app_request
def start_clock() -> None:
    g.started = time.perf_counter()


@blueprint.after_app_request
def record(response: Response) -> Response:
    seconds, pattern, status = time.perf_counter() - g.started, route(), response.status_code
    method = request.method if request.method in METHODS else "other"
    REQUESTS.labels(method, pattern, status).inc()
    SECONDS.labels(pattern).observe(seconds)
    if pattern not in POLLED or status != 200:
        log.info("%s %s %d %.0f ms", method, pattern, status, seconds * 1000)
    if request.url_rule:
        response.headers["Signloom-Route"] = pattern  # for a proxy's log
    return response
