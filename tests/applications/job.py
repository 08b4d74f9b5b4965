"""What each file in jobs defines."""


class Job:
    """An everyday job in a real application. Its docstring says what it does."""

    # The Debian packages that it needs.
    packages = []
    # What the person types or chooses, and what the replay is given instead. Each recorded value must have
    # become the default of a parameter.
    recorded = {}
    replayed = {}
    # The user's home folder. The runner sets it.
    home = None

    def prepare(self, home, is_replay):
        """Writes the application's documents. For the replay they hold other data, such as more rows."""

    def open(self, session):
        """Starts the application with `session.open`, and gets `session.person` to where the job begins.

        A private desktop keeps settings apart from the home, under `session.session["XDG_CONFIG_HOME"]`.
        """
        raise NotImplementedError

    def perform(self, person, values):
        """Does the job, up to and including saving."""
        raise NotImplementedError

    def stored(self, session):
        """What the application has saved under `session.home`: all that the job could get wrong."""
        raise NotImplementedError

    def expected(self, values, is_replay):
        """What `stored` must give after the job."""
        raise NotImplementedError
