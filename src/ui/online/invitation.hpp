#pragma once

#include "ochimono/sockets/host.hpp"
#include "ochimono/ui/kit/menu.hpp"

namespace ochimono::ui {

/// The link to send to a friend, and plain words on who can use it. A host's machine may have several
/// addresses, and so several links.
class Invitation {
  public:
    static constexpr float height = 170;

    /// `server` is the one inside the game, or null.
    Invitation(net::Link room, const sockets::Host* server);

    [[nodiscard]] std::string link() const;
    void copy(Shell& shell) const;
    /// Copy, and the choice of address if there is one.
    Rows rows(Shell& shell);
    void draw(Painter& painter, Box area) const;

  private:
    [[nodiscard]] std::string reach_words() const;

    net::Link room_;
    std::vector<sockets::OwnAddress> addresses_;
    bool has_page_;
    int chosen_ = 0;
};

} // namespace ochimono::ui
