"""The shorter lengths: all that a recap could say is ranked, and taken until the page or the message is full."""
