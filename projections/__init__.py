"""Pure folds of events into what people read, and the one place that says who may read what."""
