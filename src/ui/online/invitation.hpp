#pragma once

#include "ochimono/play/room_session.hpp"
#include "ochimono/ui/kit/menu.hpp"

namespace ochimono::ui {

/// The link to send to a friend, and plain words on who can use it. A host's machine may have several
/// addresses, and so several links.
class Invitation {
  public:
    static constexpr float height = 170;

    /// Call it every frame, since a router or a tracker answers in its own time.
    void follow(const play::RoomRequest& room);

    /// Empty until there is one.
    [[nodiscard]] std::string link() const { return offers_.empty() ? "" : offers_[chosen_].server.text(); }
    void copy(Shell& shell) const;
    /// Nothing unless there is a choice.
    std::optional<Row> address_row();
    void draw(Painter& painter, Box area) const;

  private:
    using Router = sockets::PortMapping::State;

    [[nodiscard]] std::string waiting_words() const;
    [[nodiscard]] std::string offer_words() const;
    [[nodiscard]] bool is_shut_in() const;

    std::vector<sockets::OwnAddress> offers_; // Each has the room's code.
    std::optional<Router> router_;            // Nothing if it was not asked.
    bool is_host_ = false;
    bool has_page_ = true;
    int chosen_ = 0;
};

} // namespace ochimono::ui
