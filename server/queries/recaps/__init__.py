"""Recaps on their way out: the store behind them, and the formats in front."""
