"""What follows the log and keeps something derived from it: indexes, notifications and backups."""
