#pragma once

#include <functional>
#include <string>

namespace ochimono::ui {
class Shell;
}

namespace ochimono::app {

/// Opens the window and runs until the player quits. `prepare` may open screens on top of the title. Gives
/// the exit status.
int run_window(const std::string& data_dir, const std::function<void(ui::Shell&)>& prepare = {});

} // namespace ochimono::app
