"""The league's wire formats. `docs/architecture.md` says how to regenerate the `_pb2` files."""
