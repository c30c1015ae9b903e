"""The field and what is on it, and the league packets, sockets and logs that tell of them."""
