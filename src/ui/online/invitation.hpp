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
    [[nodiscard]] std::string link() const { return offers_.empty() ? "" : offers_[chosen_].link; }
    void copy(Shell& shell) const;
    /// Copy, and the choice of address if there is one.
    Rows rows(Shell& shell);
    void draw(Painter& painter, Box area) const;

  private:
    struct Offer {
        std::string link;
        std::string words;
        bool is_problem = false;
    };

    std::vector<Offer> offers_;
    std::string waiting_words_;
    bool has_page_ = true;
    int chosen_ = 0;
};

} // namespace ochimono::ui
