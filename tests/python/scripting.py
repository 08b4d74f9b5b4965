"""A user with the manual's order desk, whose home and path are this process's too."""

import os
from unittest import mock

from clawdcursor import Desktop
from order_desk import OrderDeskUser
from user import SOURCE

CLIENT = SOURCE / "clients/python"


class ScriptingUser(OrderDeskUser):
    def setUp(self):
        super().setUp()
        self.enterContext(mock.patch.dict(os.environ, self.environment, clear=True))

    def private(self, **options):
        return self.enterContext(Desktop.private((1024, 768), **{"approve": True} | options))

    def order_desk(self, desktop):
        return desktop.launch(self.home / "orderdesk.py", self.home / "orders.db")
