#include "ochimono/net/cpu_seat.hpp"

#include <fmt/format.h>

namespace ochimono::net {
namespace {

Visit with_a_name(Visit visit) {
    if (visit.seat.name.empty() && visit.seat.player.kind == game::Player::Kind::cpu) {
        visit.seat.name = fmt::format("CPU {}", visit.seat.player.level);
    }
    return visit;
}

} // namespace

CpuSeat::CpuSeat(Connection& connection, Visit visit, MakeSource make_source)
    : client_(connection, with_a_name(std::move(visit))), make_source_(std::move(make_source)) {}

bool CpuSeat::update(Tick now) {
    client_.update(now, source_.get());
    News news = client_.take_news();
    const bool watching = client_.visit().watching;
    if (news.outcome && (news.outcome->own || watching)) {
        outcome_ = std::move(news.outcome);
        client_.leave();
    } else if (const ShownMatch* match = client_.match(); news.new_match && match->own()) {
        source_ =
            make_source_(match->start_of(match->board_of(*match->own())), match->seat_of(*match->own()));
    }
    // The host's choice of another game clears the mark.
    if (news.room_changed && !watching && !source_ && !client_.room().playing &&
        !client_.room().member(client_.me())->ready) {
        client_.set_ready(true);
    }
    return client_.phase() != Client::Phase::left && client_.phase() != Client::Phase::failed;
}

} // namespace ochimono::net
