#pragma once

#include <string>
#include <vector>

namespace ochimono::os {

/// Call it first of all. It connects the standard streams to whatever started the program, so that bytes pass
/// unchanged, and returns the arguments after the program's name, in UTF-8.
std::vector<std::string> open_terminal(int argc, char** argv);

/// Whether a person is likely to be watching standard error.
bool errors_go_to_terminal();

/// Says why the program is ending: on standard error, or in a box if it was started with none.
void report_failure(const std::string& line) noexcept;

} // namespace ochimono::os
