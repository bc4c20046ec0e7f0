"""What has happened: the timeline, the audit, and what an undo would change."""
