"""Written by generate.py from the host's registry. Change the tools, not this file."""

from ._errors import Error


class InvalidArgument(Error):
    code = "invalid_argument"


class NotFound(Error):
    code = "not_found"


class Ambiguous(Error):
    code = "ambiguous"


class Disabled(Error):
    code = "disabled"


class Covered(Error):
    code = "covered"


class FocusLost(Error):
    code = "focus_lost"


class NotResponding(Error):
    code = "not_responding"


class Timeout(Error):
    code = "timeout"


class Blocked(Error):
    code = "blocked"


class Denied(Error):
    code = "denied"


class Busy(Error):
    code = "busy"


class Stopped(Error):
    code = "stopped"


class NoConsent(Error):
    code = "no_consent"


class Unsupported(Error):
    code = "unsupported"


class Rejected(Error):
    code = "rejected"
