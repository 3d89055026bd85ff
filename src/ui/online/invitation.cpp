#include "invitation.hpp"

#include "hosting.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/kit/shell.hpp"

namespace ochimono::ui {
namespace {

std::string reach_words(const sockets::OwnAddress& own) {
    switch (own.reach) {
    case sockets::Reach::internet:
        return tr("This is a public address. It works from anywhere, unless a firewall blocks port {}.",
                  own.server.port);
    case sockets::Reach::home_network:
        return tr("It works on your home network.");
    case sockets::Reach::other_network:
        return tr("This address is on another network of this machine, such as a VPN. It works only for "
                  "those who are on it too.");
    case sockets::Reach::meeting:
        return tr(
            "It opens in your friend's browser. Keep this tab open, and come back to it once the link is "
            "sent.");
    case sockets::Reach::no_tracker:
        return tr("No meeting service answers, so nobody can find the room. Check your connection, or send a "
                  "challenge instead.");
    case sockets::Reach::no_path:
        return tr(
            "A friend found the room, and could not connect. One of you can try another network, or send "
            "a challenge.");
    default:
        return tr("This address works only on this machine.");
    }
}

} // namespace

void Invitation::follow(const play::RoomRequest& room) {
    const auto outer = room.mapping ? std::optional(room.mapping->status()) : std::nullopt;
    router_ = outer ? std::optional(outer->state) : std::nullopt;
    is_host_ = room.server != nullptr;
    has_page_ = !is_host_ || room.server->has_page();
    offers_.clear();
    if (!is_host_) {
        offers_.push_back({room.link, sockets::Reach::internet});
    } else if (router_ != Router::asking) {
        offers_ = room.server->addresses();
    }
    if (outer && outer->state == Router::open) {
        offers_.insert(offers_.begin(), {outer->server, sockets::Reach::internet});
    }
    if (offers_.size() > 1) { // The last works on this machine alone, where the others work too.
        offers_.pop_back();
    }
    for (sockets::OwnAddress& offer : offers_) {
        offer.server.code = room.link.code;
    }
    chosen_ = chosen_ < std::ssize(offers_) ? chosen_ : 0;
}

std::string Invitation::waiting_words() const {
    return router_ ? tr("Asking your router to let guests in…") : tr("Making the link…");
}

std::string Invitation::offer_words() const {
    const sockets::OwnAddress& offer = offers_[chosen_];
    if (!is_host_) {
        return offer.server.meeting
                   ? tr("Whoever has this link can come in from a browser.")
                   : tr("Whoever has this link can come in, from the game or from a browser.");
    }
    if (router_ == Router::open && chosen_ == 0) {
        return tr("It works from anywhere but your own home. For friends there, change Address.");
    }
    return router_ && is_shut_in() ? tr("{} {}", no_port_words(*router_), reach_words(offer))
                                   : reach_words(offer);
}

bool Invitation::is_shut_in() const {
    return router_ && router_ != Router::open && offers_[chosen_].reach == sockets::Reach::home_network;
}

void Invitation::copy(Shell& shell) const {
    if (offers_.empty()) {
        shell.notify(waiting_words());
        return;
    }
    platform::set_clipboard_text(link());
    shell.notify(tr("The link was copied."));
}

std::optional<Row> Invitation::address_row() {
    const int count = static_cast<int>(offers_.size());
    if (count < 2) {
        return std::nullopt;
    }
    return Row{.label = tr("Address"),
               .value = fmt::format("{} / {}", chosen_ + 1, count),
               .adjust = [this, count](int by) { chosen_ = (chosen_ + by + count) % count; }};
}

void Invitation::draw(Painter& painter, Box area) const {
    const view::TextStyle bold = style::strong.in(colour::amber);
    float y = area.y + 8;
    painter.text(tr("Send this link to a friend"), {area.x, y}, style::label, area.w);
    y += 28;
    if (offers_.empty()) {
        painter.text(waiting_words(), {area.x, y}, style::body.in(colour::muted), area.w);
        return;
    }
    const std::string shown = link();
    if (painter.width_of(shown, bold) * 0.8F > area.w) {
        // Nobody types a link that needs more than two lines.
        auto lines = painter.wrap(shown, bold.sized(15), area.w - 16);
        if (lines.size() > 2) {
            lines.resize(2);
            lines.back() += "…";
        }
        for (const std::string& line : lines) {
            painter.text(line, {area.x, y}, bold.sized(15), area.w);
            y += Painter::line_height(bold.sized(15));
        }
        y += 4;
    } else {
        painter.text(shown, {area.x, y}, bold, area.w);
        y += 28;
    }
    const sockets::Reach reach = offers_[chosen_].reach;
    const bool is_problem =
        is_shut_in() || reach == sockets::Reach::this_machine || reach >= sockets::Reach::no_tracker;
    y += painter.paragraph(offer_words(), {area.x, y},
                           is_problem ? style::small.in(colour::danger) : style::small, area.w);
    if (!has_page_) {
        painter.paragraph(tr("This copy has no browser version, so they need the game."), {area.x, y},
                          style::small, area.w);
    }
}

} // namespace ochimono::ui
