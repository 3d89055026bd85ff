#include "room_words.hpp"

#include "ochimono/core/unicode.hpp"
#include "ochimono/ui/kit/game_words.hpp"

#include <algorithm>
#include <array>

namespace ochimono::ui {
namespace {

std::string waiting_words(const net::Client& client) {
    const std::vector<net::Member>& members = client.room().members;
    if (std::ranges::count(members, true, &net::Member::up_next) < 2) {
        return tr("Waiting for another player.");
    }
    std::vector<const net::Member*> unready;
    for (const net::Member& member : members) {
        if (member.up_next && !member.ready) {
            unready.push_back(&member);
        }
    }
    if (std::ranges::count(unready, client.me(), &net::Member::id) > 0) {
        return unready.size() == 1 ? tr("The match starts as soon as you are ready.")
                                   : tr("The match starts when its players are ready.");
    }
    return unready.size() == 1 ? tr("Waiting for {} to be ready.", player_name(unready.front()->name))
                               : tr("The match starts when its players are ready.");
}

std::string advice_for(net::Failure failure) {
    using enum net::Failure;
    switch (failure) {
    case unreachable:
        return tr("Check the link, and that the host chose Elsewhere if you are not in their home. Or host "
                  "the room yourself.");
    case bad_certificate:
        return tr("Nothing was sent to it. Tell whoever runs the server.");
    case no_tracker:
        return tr(
            "Check your connection. If your network blocks them, try another, or swap challenges instead.");
    case no_path:
        return tr("One of you can try another network, such as a phone's, or host from the desktop game. A "
                  "challenge always gets through.");
    case host_not_met:
        return tr("Ask them to bring the game's tab to the front, or for a new link if they have closed it.");
    case other_version:
        return tr("Use the same version as the host, or open the link in a browser.");
    case no_such_room:
    case not_a_server:
        return tr("Ask for the link again, and paste all of it.");
    case room_full:
        return tr("A room holds {}.", net::most_members);
    case server_stopped:
        return tr("If a friend was hosting, they have closed the room or the game. Ask for a new link, or "
                  "make a room yourself.");
    case barred:
        return tr("Ask the host to let the removed back in.");
    case idle:
        return tr("Make a new room, and send its link.");
    case replaced:
        return tr("Play on there, or open the link here again.");
    default:
        return "";
    }
}

bool may_pass(net::Failure failure) {
    using enum net::Failure;
    constexpr std::array passing{unreachable, no_tracker,  no_path,        host_not_met, room_full,
                                 barred,      server_full, too_many_tries, link_lost};
    return std::ranges::count(passing, failure) > 0;
}

std::string failure_words(net::Failure failure, const play::RoomRequest& room) {
    if (failure == net::Failure::no_such_room && room.new_room) {
        return tr("This address holds only its owner's room. Host from the desktop game, or from a published "
                  "page.");
    }
    const std::string sentence = failure == net::Failure::barred && room.link.meeting
                                     ? tr("The host has removed someone, so nobody new can come in.")
                                     : tr(sentence_of(failure));
    const std::string advice = advice_for(failure);
    return advice.empty() ? sentence : tr("{} {}", sentence, advice);
}

} // namespace

std::string room_status(const net::Client& client) {
    const net::RoomState& room = client.room();
    if (const auto failure = client.failure()) {
        return tr(sentence_of(*failure));
    }
    if (client.phase() == net::Client::Phase::rejoining) {
        const Tick left = client.time_left_to_rejoin();
        return left > one_minute ? tr("The connection dropped. Trying again…")
                                 : tr("The connection dropped. Trying again for {} s.", whole_seconds(left));
    }
    if (room.members.empty()) {
        return client.visit().link.meeting ? tr("Looking for your friend's page…") : tr("Connecting…");
    }
    if (room.playing) {
        return tr("A match is being played.");
    }
    return room.starts_in ? tr("Those who are ready start in {} s.", whole_seconds(*room.starts_in))
                          : waiting_words(client);
}

Dialog failure_dialog(net::Failure failure, const play::RoomRequest& room, bool cut_match_short,
                      std::function<void()> retry) {
    Dialog dialog{.title = failure < net::Failure::removed ? tr("Could not go into the room")
                                                           : tr("You are no longer in the room"),
                  .text = failure_words(failure, room),
                  .answers = {{tr("Back")}}};
    if (cut_match_short && failure != net::Failure::replaced) {
        dialog.text =
            tr("{} {}", dialog.text, tr("The match is undecided. Your records have it as far as it got."));
    }
    if (retry && may_pass(failure)) {
        dialog.answers.insert(dialog.answers.begin(), {tr("Try again"), std::move(retry)});
    }
    return dialog;
}

std::string game_title(const game::Replay& game) {
    return dotted({tr(game.mode->name), net::is_race(*game.mode) ? "" : tr("First to {}", game.setup.rounds),
                   setup_text(*game.mode, game.setup)});
}

std::string game_kind(const game::Mode& mode) {
    return mode.controls == game::Controls::cursor ? tr("Drops: pop groups of three or more alike.")
                                                   : tr("Tetris: fill rows with falling pieces.");
}

std::string game_terms(const game::Replay& game) {
    if (!net::is_race(*game.mode)) {
        return tr("One against one. The next in line plays the winner.");
    }
    return is_against_the_clock(game)
               ? tr("Up to {} race from the same start. The first to finish wins.", net::most_racers)
               : tr("Up to {} race from the same start. The highest score wins.", net::most_racers);
}

bool is_against_the_clock(const game::Replay& game) {
    return game.mode->ranking && game.mode->ranking->lower_wins;
}

std::string ping_text(const net::Member& member) {
    return member.away ? "–" : fmt::format("{} ms", member.ping);
}

view::Colour ping_colour(const net::Member& member) {
    return member.ping >= net::slow_ping ? colour::danger : colour::muted;
}

std::string cut_to_fit(Painter& painter, const std::string& name, const view::TextStyle& look, float room) {
    std::string shown = name;
    for (std::u32string kept = code_points(name); kept.size() > 1 && painter.width_of(shown, look) > room;) {
        kept.pop_back();
        shown = utf8_of(kept) + "…";
    }
    return shown;
}

} // namespace ochimono::ui
