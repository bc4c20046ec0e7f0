"""HTTP and the socket: who is asking, routes, middleware and schemas."""
