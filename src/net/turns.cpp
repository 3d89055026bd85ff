// The part of a room that decides who plays, and when.
#include "room.hpp"

#include <algorithm>

namespace ochimono::net {

std::size_t Room::seats() const {
    return is_race(*game_.mode) ? most_racers : most_seats;
}

void Room::mark_next() {
    std::size_t taken = 0;
    for (Guest& guest : guests_) {
        guest.member.up_next = !guest.member.watching && taken++ < seats();
    }
}

void Room::consider_starting() {
    mark_next();
    std::vector<MemberId> players;
    bool someone_lags = false;
    for (const Guest& guest : guests_) {
        if (guest.member.ready && !guest.member.away && players.size() < seats()) {
            players.push_back(guest.member.id);
        } else {
            someone_lags = someone_lags || guest.member.up_next;
        }
    }
    if (players.size() < 2) {
        changed_ = changed_ || starts_at_;
        starts_at_.reset();
    } else if (!someone_lags || (starts_at_ && now_ >= *starts_at_)) {
        start_match(players);
    } else if (!starts_at_) {
        starts_at_ = now_ + limits_.ready_time;
        changed_ = true;
    }
}

void Room::start_match(const std::vector<MemberId>& players) {
    down::Begin begin{.match = referee_ ? referee_->contest().number + 1 : 1};
    game::Replay start = game_;
    start.seed = random_();
    for (const MemberId id : players) {
        Guest& guest = *guest_with(id);
        const std::size_t seat = begin.entrants.size() % start.mode->seats;
        if (seat == 0) {
            begin.starts.push_back(start);
        }
        begin.starts.back().setup.seats[seat] = {.player = {.kind = game::Player::Kind::remote},
                                                 .name = guest.member.name,
                                                 .keys = guest.seat.keys};
        begin.entrants.push_back({id, guest.member.name});
        guest.member.ready = false;
    }
    // Whoever was up next and is left out has missed that turn.
    std::ranges::stable_partition(guests_, [&](const Guest& guest) {
        return !guest.member.up_next || std::ranges::count(players, guest.member.id) > 0;
    });
    referee_ = std::make_shared<Referee>(std::move(begin), limits_, now_);
    playing_ = true;
    starts_at_.reset();
    announce();
}

void Room::finish_match() {
    const std::vector<down::Verdict::Place>& places = referee_->verdict()->places;
    const bool drawn = std::ranges::all_of(places, [](const auto& place) { return place.rank == 1; });
    std::vector<std::pair<int, MemberId>> ranked;
    for (std::size_t entrant = 0; entrant < places.size(); ++entrant) {
        if (Guest* guest = guest_with(referee_->contest().entrants[entrant].member)) {
            guest->member.wins += places[entrant].rank == 1 && !places[entrant].forfeited && !drawn ? 1 : 0;
            ranked.emplace_back(places[entrant].rank, guest->member.id);
        }
    }
    // As many as are waiting for a seat take those of the last. The winner always stays.
    std::ranges::sort(ranked);
    const auto in_line =
        std::ranges::count_if(guests_, [](const Guest& guest) { return !guest.member.watching; });
    const auto waiting = in_line - static_cast<std::ptrdiff_t>(seats());
    for (auto place = std::max<std::ptrdiff_t>(std::ssize(ranked) - waiting, 1); place < std::ssize(ranked);
         ++place) {
        send_to_back(ranked[place].second);
    }
    playing_ = false;
    idle_since_ = now_;
    announce();
}

void Room::send_to_back(MemberId id) {
    std::ranges::stable_partition(guests_, [&](const Guest& guest) { return guest.member.id != id; });
}

} // namespace ochimono::net
