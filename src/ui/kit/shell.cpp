#include "ochimono/ui/kit/shell.hpp"

#include "ochimono/core/unicode.hpp"
#include "ochimono/play/room_session.hpp"
#include "ochimono/view/words.hpp"

#include <utility>

namespace ochimono::ui {

std::string Shell::explain(std::string_view error) const {
    std::string text = ": " + for_terminal(error);
    // A page keeps its files under folders such as "/opened/", which the player has never seen.
    for (std::size_t path = 0; browser_ && (path = text.find(": /", path)) != std::string::npos; path += 2) {
        if (const std::size_t slash = text.find('/', path + 3); slash < text.find(": ", path + 2)) {
            text.erase(path + 2, slash - path - 1);
        }
    }
    return view::translate_error(text.substr(2));
}

// A page at a plain http address is likely to be one friend's, for one evening.
std::string Shell::page_address() const {
    if (!settings().page.empty()) {
        return settings().page;
    }
    const std::string published =
        network_ && !network_->published_page.empty() ? net::parse_page(network_->published_page) : "";
    return browser_ && (browser_->address.starts_with("https:") || published.empty()) ? browser_->address
                                                                                      : published;
}

void Shell::enter_room(std::shared_ptr<play::RoomSession> session, std::unique_ptr<Screen> lobby) {
    leave_room();
    room_ = std::move(session);
    screens_under_room_ = screens_.size();
    screens_.open(std::move(lobby));
}

void Shell::leave_room() {
    if (!room_) {
        return;
    }
    std::exchange(room_, nullptr)->leave();
    screens_.close_down_to(screens_under_room_);
    if (browser_) {
        browser_->show_room("");
    }
    files_.save();
}

bool Shell::update_room() {
    if (!room_) {
        return false;
    }
    const play::RoomSession::Alerts alerts = room_->update(now());
    if (alerts.someone_came) {
        play("stage");
    }
    if (alerts.own_match_began) { // Nothing else interrupts the settings, a replay or a review.
        screens_.close_down_to(screens_under_room_ + 1);
    }
    return !room_->client().failure();
}

// Closing the window is no forfeit, and a page quits only so that another tab can go on.
void Shell::quit() {
    if (const auto room = std::exchange(room_, nullptr)) {
        if (browser_ || room->game().awaits_result()) {
            room->disconnect();
        } else {
            room->leave();
        }
    }
    screens_.close_down_to(0);
}

} // namespace ochimono::ui
