"""Calls the four routes through the client that openapi-python-client generates."""

import datetime as dt
import sys

from chessrate_client import Client, models
from chessrate_client.api.ratings import expect_score, rate_performance, rate_tournament, update_rating
