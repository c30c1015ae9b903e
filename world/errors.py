"""The one error that users are meant to see."""


class InputError(ValueError):
    """A file, option or call is wrong. The message is one line that names the cause."""
