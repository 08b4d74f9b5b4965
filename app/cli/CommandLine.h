#pragma once

namespace clawd {

// Returns the exit code: 0 for success, 1 for a failure, 2 for a command line that is invalid.
int runCommandLine(int argc, char** argv);

} // namespace clawd
