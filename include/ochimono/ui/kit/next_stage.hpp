#pragma once

namespace ochimono::ui {

class Shell;

/// Opens the Journey's map, and the next stage over it. It is declared here because the Journey leads to
/// screens that lead back to it.
void play_next_stage(Shell& shell);

} // namespace ochimono::ui
