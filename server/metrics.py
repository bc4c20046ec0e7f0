"""Prometheus metrics. No label names a campaign or a seat."""

from prometheus_client import Counter, Gauge, Histogram

COMMAND_SECONDS = Histogram(
    "storyfold_command_seconds",
    "From a command's arrival until it is stored and pushed.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5, 10),
)
REFUSALS = Counter("storyfold_refusals", "Commands and requests refused.", ["code"])
REFUSALS.labels("unavailable")  # An alert on a rise needs the counter to be there, at zero, beforehand.
SOCKETS = Gauge("storyfold_sockets", "Sockets that have been welcomed.")
DROPPED = Counter("storyfold_sockets_dropped", "Sockets dropped because they stopped reading.")
CAMPAIGNS = Gauge("storyfold_campaigns_in_memory", "Campaigns in memory.")
