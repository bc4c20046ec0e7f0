"""Notifications: a feed queues notices in the outbox, and a sender takes them to Discord and to devices."""
