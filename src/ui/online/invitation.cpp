#include "invitation.hpp"

#include "hosting.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/kit/shell.hpp"

namespace ochimono::ui {
namespace {

std::string reach_words(const sockets::OwnAddress& own, bool is_for_elsewhere) {
    switch (own.reach) {
    case sockets::Reach::internet:
        return is_for_elsewhere
                   ? tr("This is a public address. It works from anywhere, unless a firewall blocks port {}.",
                        own.server.port)
                   : tr("It works on your home network.");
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
    using State = sockets::PortMapping::State;
    const auto with_code = [&](net::Link server) {
        server.code = room.link.code;
        return server.text();
    };
    offers_.clear();
    const auto outer = room.mapping ? std::optional(room.mapping->status()) : std::nullopt;
    waiting_words_ = outer ? tr("Asking your router to let guests in…") : tr("Making the link…");
    if (!room.server) {
        offers_.push_back({room.link.text(),
                           room.link.meeting
                               ? tr("Whoever has this link can come in from a browser.")
                               : tr("Whoever has this link can come in, from the game or from a browser.")});
    } else if (!outer || outer->state != State::asking) {
        has_page_ = room.server->has_page();
        const bool is_shut = outer && outer->state != State::open;
        if (outer && !is_shut) {
            offers_.push_back(
                {with_code(outer->server),
                 tr("It works from anywhere but your own home. For friends there, change Address.")});
        }
        for (const sockets::OwnAddress& own : room.server->addresses()) {
            const std::string words = reach_words(own, room.guests == sockets::Guests::anywhere);
            const bool is_local = is_shut && own.reach == sockets::Reach::home_network;
            offers_.push_back({with_code(own.server),
                               is_local ? tr("{} {}", no_port_words(outer->state), words) : words,
                               is_local || own.reach >= sockets::Reach::no_tracker});
        }
    }
    chosen_ = chosen_ < std::ssize(offers_) ? chosen_ : 0;
}

void Invitation::copy(Shell& shell) const {
    if (offers_.empty()) {
        shell.notify(waiting_words_);
        return;
    }
    platform::set_clipboard_text(link());
    shell.notify(tr("The link was copied."));
}

Rows Invitation::rows(Shell& shell) {
    Rows all{{tr("Copy link"), [this, &shell] { copy(shell); }}};
    if (const int count = static_cast<int>(offers_.size()); count > 1) {
        all.push_back({.label = tr("Address"),
                       .value = fmt::format("{} / {}", chosen_ + 1, count),
                       .adjust = [this, count](int by) { chosen_ = (chosen_ + by + count) % count; }});
    }
    return all;
}

void Invitation::draw(Painter& painter, Box area) const {
    const view::TextStyle bold = style::strong.in(colour::amber);
    float y = area.y + 8;
    painter.text(tr("Send this link to a friend"), {area.x, y}, style::label, area.w);
    y += 28;
    if (offers_.empty()) {
        painter.text(waiting_words_, {area.x, y}, style::body.in(colour::muted), area.w);
        return;
    }
    const Offer& offer = offers_[chosen_];
    if (painter.width_of(offer.link, bold) * 0.8F > area.w) {
        // Nobody types a link that needs more than two lines.
        auto lines = painter.wrap(offer.link, bold.sized(15), area.w - 16);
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
        painter.text(offer.link, {area.x, y}, bold, area.w);
        y += 28;
    }
    y += painter.paragraph(offer.words, {area.x, y},
                           offer.is_problem ? style::small.in(colour::danger) : style::small, area.w);
    if (!has_page_) {
        painter.paragraph(tr("This copy has no browser version, so they need the game."), {area.x, y},
                          style::small, area.w);
    }
}

} // namespace ochimono::ui
