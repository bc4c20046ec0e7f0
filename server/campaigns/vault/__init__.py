"""Notes in and out: a folder of linked Markdown with its images, as Obsidian keeps one and Notion exports one."""
