#include "ochimono/net/cpu_seat.hpp"

namespace ochimono::net {
namespace {

// Nobody is there to cancel, so it does not dial a dead server for long.
Visit as_a_cpu(Visit visit) {
    visit.patience = rejoin_time;
    return visit;
}

} // namespace

CpuSeat::CpuSeat(Connection& connection, Visit visit, MakeSource make_source)
    : client_(connection, as_a_cpu(std::move(visit))), make_source_(std::move(make_source)) {}

bool CpuSeat::update(Tick now) {
    client_.update(now, source_.get());
    Changes changes = client_.take_changes();
    const bool watching = client_.visit().watching;
    if (changes.result && (changes.result->own || watching)) {
        result_ = std::move(changes.result);
        client_.leave();
    } else if (const ShownMatch* match = client_.match(); changes.new_match && match->own()) {
        source_ =
            make_source_(match->start_of(match->board_of(*match->own())), match->seat_of(*match->own()));
    }
    // The host's choice of another game clears the mark.
    if (changes.room_changed && !watching && !source_ && !client_.room().playing &&
        !client_.room().member(client_.me())->ready) {
        client_.set_ready(true);
    }
    return client_.phase() != Client::Phase::left && client_.phase() != Client::Phase::failed;
}

} // namespace ochimono::net
