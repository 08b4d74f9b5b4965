"""Scripts and tests for desktop applications, through the clawdcursor program."""

from ._assertions import AppAssertions, LocatorAssertions, expect
from ._codes import (
    Ambiguous,
    Blocked,
    Busy,
    Covered,
    Denied,
    Disabled,
    FocusLost,
    InvalidArgument,
    NoConsent,
    NotFound,
    NotResponding,
    Rejected,
    Stopped,
    Timeout,
    Unsupported,
)
from ._connection import Approval
from ._desktop import Desktop
from ._errors import Error, ExpectationFailed, Skipped, Unverified
from ._locator import App, Locator, Page, first_group
from ._reply import Reply
from ._runs import RunResult
from ._tools import Tools

__all__ = [
    "Ambiguous", "App", "AppAssertions", "Approval", "Blocked", "Busy", "Covered", "Denied", "Desktop",
    "Disabled", "Error", "ExpectationFailed", "FocusLost", "InvalidArgument", "Locator", "LocatorAssertions",
    "NoConsent", "NotFound", "NotResponding", "Page", "Rejected", "Reply", "RunResult", "Skipped", "Stopped",
    "Timeout", "Tools", "Unsupported", "Unverified", "expect", "first_group",
]
