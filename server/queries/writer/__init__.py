"""The optional writer: drafts of scenes' summaries, from a model that the host names. See docs/host/services.md."""
