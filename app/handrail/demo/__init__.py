"""The demo company: MCP servers over SQLite, with made-up people and money."""
