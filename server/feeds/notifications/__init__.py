"""Notifications: a feed queues notices in the outbox, and a dispatcher takes them to Discord and to devices."""
