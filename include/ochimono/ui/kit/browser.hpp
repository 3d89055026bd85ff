#pragma once

#include <functional>
#include <string>

namespace ochimono::ui {

/// What stands in for a file manager when the game runs in a browser.
struct Browser {
    std::function<void()> pick_replay;
    std::function<void()> pick_skin{};
    std::function<void()> pick_files{}; ///< Any number, to import.
    /// Hands a file to the player, and removes it from the game's own.
    std::function<void(const std::string& path)> download;

    std::string address{};    ///< Of the page's folder.
    bool holds_rooms = false; ///< It came from a server that does.
    /// Notes the room that this tab is in, so that a reload opens it again, and shows its link as the page's
    /// address if it can. An empty link says that the room has been left.
    std::function<void(const std::string& link)> show_room{};
    /// Told every frame how many times the browser's Back should stay in the game.
    std::function<void(int screens)> keep_history{};
};

} // namespace ochimono::ui
