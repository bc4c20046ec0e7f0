"""The write side: loading a campaign, deciding its commands, and founding, forking, importing and exporting one."""
