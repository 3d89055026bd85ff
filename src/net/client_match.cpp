#include "client_match.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/game/report.hpp"

#include <algorithm>
#include <utility>

namespace ochimono::net {
namespace {

constexpr Tick noticeable_wait = 300;

// A board that is watched keeps some ticks in hand, to run smoothly between messages. With too many it runs
// at double speed, and with far too many it skips.
constexpr Tick ticks_in_hand = 2 * calm_interval;
constexpr Tick too_many_in_hand = 5 * calm_interval;
constexpr Tick far_too_many_in_hand = 3 * one_second;

} // namespace

void extend(Contest& contest, down::Relay relay) {
    for (auto& [entrant, stretch] : relay.stretches) {
        if (entrant >= contest.size()) {
            throw BadInput("there is no such entrant");
        }
        contest.board_of(entrant).extend(contest.seat_of(entrant), std::move(stretch));
    }
}

ClientMatch::ClientMatch(Contest contest, std::optional<int> own, Tick starts_in, Tick now)
    : contest_(std::move(contest)), own_(own), now_(now), starts_at_(now + starts_in),
      last_moved_(starts_at_ + ticks_in_hand) {
    for (int index = 0; index < boards(); ++index) {
        Board& each = contest_.boards[index];
        each.confirm(each.known() - (is_own(index) ? 0 : ticks_in_hand));
    }
    if (own_) { // A player who comes late still gets a countdown.
        seat_.emplace(contest_.board_of(*own_), contest_.seat_of(*own_),
                      starts_in >= game::countdown_beat ? starts_at_ : now + whole_countdown);
    }
}

void ClientMatch::renew(Contest contest) {
    if (contest.entrants != contest_.entrants || contest.boards.front().start().mode != &mode()) {
        throw BadInput("the match has changed");
    }
    const Tick server_has = own_ ? contest.track_of(*own_).until : 0;
    const bool carried = own_ && carry_own_inputs_to(contest);
    for (int index = 0; index < boards(); ++index) { // What has been heard once is not heard again.
        contest.boards[index].confirm(contest_.boards[index].match().now());
    }
    contest_ = std::move(contest);
    must_revise_ = true;
    if (carried) {
        seat_->resend_from(server_has);
    } else if (own_) {
        seat_->start_over(contest_.board_of(*own_), now_ + whole_countdown);
    }
}

// The server's inputs are the start of this client's, unless it has ended them or another window has played.
bool ClientMatch::carry_own_inputs_to(Contest& fresh) const {
    const Stretch& mine = contest_.track_of(*own_);
    const Stretch& theirs = fresh.track_of(*own_);
    const auto rest = std::ranges::lower_bound(mine.inputs, theirs.until, {}, &Input::tick);
    if (theirs.ending != Ending::open || theirs.until > mine.until ||
        (theirs.until > 0 && theirs.held != mine.held) ||
        !std::ranges::equal(theirs.inputs, std::span(mine.inputs.begin(), rest))) {
        return false;
    }
    if (theirs.until < mine.until) {
        fresh.board_of(*own_).extend(seat_of(*own_),
                                     {.until = mine.until,
                                      .inputs = {rest, mine.inputs.end()},
                                      .held = theirs.until == 0 ? mine.held : std::vector<Held>{}});
    }
    return true;
}

void ClientMatch::relay(down::Relay relay) {
    if (std::ranges::count(relay.stretches, own_, &std::pair<int, Stretch>::first) > 0) {
        throw BadInput("the server played for this client");
    }
    extend(contest_, std::move(relay));
    must_revise_ = must_revise_ || !contest_.is_race();
}

bool ClientMatch::judge(const down::Verdict& verdict, News& news) {
    if (verdict.places.size() != entrants().size() || std::ssize(verdict.sums) != boards()) {
        throw BadInput("the verdict does not fit the match");
    }
    Outcome judged{.number = number(), .own = own_};
    for (int index = 0; index < boards(); ++index) {
        Board whole = contest_.boards[index];
        whole.confirm(whole.known());
        if (!whole.is_over() || whole.sum() != verdict.sums[index]) {
            return false;
        }
        judged.recordings.push_back(whole.recording());
    }
    for (std::size_t entrant = 0; entrant < entrants().size(); ++entrant) {
        const auto [rank, forfeited] = verdict.places[entrant];
        judged.standings.push_back({entrants()[entrant], rank, forfeited});
    }
    if (!outcome_) {
        news.outcome = outcome_ = std::move(judged);
    }
    return true;
}

void ClientMatch::update(Tick now, bool in_touch, game::Source* source, News& news) {
    const Tick elapsed = now - std::max(std::exchange(now_, now), starts_at_ + ticks_in_hand);
    in_touch_ = in_touch;
    const bool had_started = contest_.boards.front().match().now() > 0;
    for (int index = 0; index < boards(); ++index) {
        Board& each = contest_.boards[index];
        if (!is_own(index)) {
            follow(each, elapsed, news.events[index]);
            continue;
        }
        confirm_own(news.events[index]);
        seat_->update(each, now, source, news, news.events[index]);
        confirm_own(news.events[index]);
    }
    news.started = news.started || (!own_ && !had_started && contest_.boards.front().match().now() > 0);
}

// The player's own events were heard when they were predicted. All others wait until they are certain.
void ClientMatch::confirm_own(Events& heard) {
    Board& mine = contest_.board_of(*own_);
    const bool was_over = mine.is_over();
    Events events;
    mine.confirm(mine.known(), &events);
    std::ranges::copy_if(events, std::back_inserter(heard), [&](const Event& event) {
        return event.seat != seat_of(*own_) || event.kind == Event::Kind::round_won;
    });
    if (std::exchange(must_revise_, false) || mine.is_over() != was_over) {
        seat_->revise(mine);
    }
}

void ClientMatch::follow(Board& other, Tick elapsed, Events& heard) {
    const Tick before = other.match().now();
    if (other.known() - before > far_too_many_in_hand) {
        other.confirm(other.known() - ticks_in_hand);
    }
    const Tick speed = other.known() - other.match().now() > too_many_in_hand + elapsed ? 2 : 1;
    other.confirm(other.match().now() + speed * elapsed, &heard);
    last_moved_ = other.match().now() > before ? now_ : last_moved_;
}

std::vector<ClientMessage> ClientMatch::take_messages() {
    return seat_ && !outcome_ ? seat_->take_messages(contest_.board_of(*own_), number(), now_)
                              : std::vector<ClientMessage>{};
}

void ClientMatch::set_lead(Tick lead) {
    if (seat_) {
        seat_->set_lead(lead);
    }
}

void ClientMatch::give_up() {
    if (seat_) {
        seat_->give_up();
    }
}

const game::Match& ClientMatch::board(int index) const {
    return is_own(index) ? seat_->match() : contest_.boards[index].match();
}

int ClientMatch::beats_left() const {
    return seat_ ? seat_->beats_left(now_) : std::min(game::beats_in(starts_at_ - now_), countdown_beats);
}

Tick ClientMatch::waiting_time() const {
    if (seat_) {
        return seat_->waiting_time(now_);
    }
    return contest_.is_race() || contest_.is_over() ? 0 : std::max<Tick>(now_ - last_moved_, 0);
}

std::optional<int> ClientMatch::waited_for() const {
    if (waiting_time() < noticeable_wait) {
        return std::nullopt;
    }
    if (!in_touch_) {
        return own_;
    }
    return own_ ? 1 - *own_ : contest_.boards.front().slowest_seat();
}

bool ClientMatch::has_forfeited(int entrant) const {
    return contest_.board_of(entrant).has_forfeited(seat_of(entrant));
}

const Outcome* ClientMatch::outcome() const {
    return outcome_ && contest_.is_over() ? &*outcome_ : nullptr;
}

std::optional<game::Replay> ClientMatch::own_recording() const {
    if (!own_) {
        return std::nullopt;
    }
    const Board& mine = contest_.board_of(*own_);
    game::Replay replay = mine.recording();
    if (seat_->has_given_up() && !contest_.is_race() && !mine.is_over()) {
        replay.end = mine.match().now();
        replay.inputs.push_back(
            {.tick = replay.end, .action = Action::finish, .seat = static_cast<std::uint8_t>(*own_)});
        replay.result = game::report(game::play_out(replay));
    }
    return replay;
}

const game::Replay& Outcome::recording() const {
    const auto winner = std::ranges::min_element(standings, {}, &Standing::rank) - standings.begin();
    return recordings[recordings.size() == 1 ? 0 : own.value_or(static_cast<int>(winner))];
}

} // namespace ochimono::net
