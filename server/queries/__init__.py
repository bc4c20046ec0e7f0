"""The read side: views, the timeline, the audit, ledgers, search and recaps."""
