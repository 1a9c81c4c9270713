"""The one exception that users see."""


class PragError(Exception):
    """A fault that the user can mend; the message names the place and the cause."""
