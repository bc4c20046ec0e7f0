"""Everything that touches the world: the store, live tables, sockets, routes, the command line and the page."""
