"""Commands that look back: undo, rewind, redo, correction and retraction."""
