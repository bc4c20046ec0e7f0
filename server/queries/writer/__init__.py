"""The optional writer: drafts of scenes' summaries, from a language model that the host names. See docs/writer.md."""
