"""Character sheets as lines, and the ledger of their changes."""
