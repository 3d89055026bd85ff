#include "ochimono/sockets/port_mapping.hpp"

#include "ochimono/sockets/host.hpp"
#include "router.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace ochimono::sockets {
namespace {

using State = PortMapping::State;
using Status = PortMapping::Status;

constexpr std::chrono::seconds lease_time{300};
// Far sooner than the lease needs, since a router that restarts forgets its ports.
constexpr std::chrono::seconds renewal_time{30};
constexpr std::chrono::seconds longest_wait_at_exit{3};
constexpr int ports_to_try = 4;

// Whoever holds a lease holds this. So two protocols never take two ports, a new room's port is not given
// back by the room before it, and the program can wait at its end until the router has its port again.
std::shared_ptr<std::timed_mutex> turn_at_the_router() {
    static const struct Turn {
        std::shared_ptr<std::timed_mutex> mutex = std::make_shared<std::timed_mutex>();

        ~Turn() { const std::unique_lock given_back(*mutex, longest_wait_at_exit); }
    } turn;
    return turn.mutex;
}

/// What a mapping shares with its threads, which may outlive it by some seconds.
class Answers {
  public:
    Answers(std::size_t ways, std::function<void()> wake) : by_way_(ways), wake_(std::move(wake)) {}

    [[nodiscard]] Status best() const {
        const std::scoped_lock lock(mutex_);
        for (const State state : {State::open, State::asking, State::shared_address, State::refused}) {
            if (const auto found = std::ranges::find(by_way_, state, &Status::state);
                found != by_way_.end()) {
                return *found;
            }
        }
        return {.state = State::no_answer};
    }

    void report(std::size_t way, const Status& status) {
        const std::scoped_lock lock(mutex_);
        const Status before = std::exchange(by_way_[way], status);
        if (wake_ && !ended_ && (before.state != status.state || before.server != status.server)) {
            wake_();
        }
    }

    void end() {
        const std::scoped_lock lock(mutex_);
        ended_ = true;
        ending_.notify_all();
    }

    /// Waits that long, unless the port is no longer wanted.
    bool is_wanted_after(std::chrono::milliseconds time) {
        std::unique_lock lock(mutex_);
        return !ending_.wait_for(lock, time, [this] { return ended_; });
    }

  private:
    mutable std::mutex mutex_;
    std::condition_variable ending_;
    std::vector<Status> by_way_;
    std::function<void()> wake_;
    bool ended_ = false;
};

/// One protocol's part, on a thread of its own.
struct PortKeeper {
    FindRouter find;
    std::size_t way;
    int port;
    std::shared_ptr<Answers> answers;
    std::shared_ptr<std::timed_mutex> turn;

    // It asks again after a failure, since the router may come back or the player may change its settings.
    void operator()() const {
        do {
            const std::unique_ptr<Router> router = find();
            answers->report(way, {.state = router ? hold(*router) : State::no_answer});
        } while (answers->is_wanted_after(renewal_time));
    }

    /// Keeps a port for as long as it can and is wanted, and says why it could not.
    [[nodiscard]] State hold(Router& router) const {
        const std::scoped_lock my_turn(*turn);
        std::optional<Router::Lease> held;
        State failure = State::no_answer;
        for (std::chrono::milliseconds wait{}; answers->is_wanted_after(wait);) {
            const auto address = router.outer_address();
            if (!address || !is_public_v4(*address)) {
                failure = address ? State::shared_address : State::no_answer;
                break;
            }
            const auto lease = held ? lease_of(router, held->outer_port) : first_lease(router);
            if (!lease) {
                failure = State::refused;
                break;
            }
            held = lease;
            answers->report(way, {State::open, {.host = *address, .port = lease->outer_port}});
            wait = std::clamp(lease->time / 2, std::chrono::seconds(1), renewal_time);
        }
        if (held) {
            router.give_back(port, held->outer_port);
        }
        return failure;
    }

    [[nodiscard]] std::optional<Router::Lease> lease_of(Router& router, int outer_port) const {
        const auto lease = router.forward(port, {outer_port, lease_time});
        return lease && lease->outer_port > 0 && lease->time.count() > 0 ? lease : std::nullopt;
    }

    // Another machine of the home may have the outer port of the same number.
    [[nodiscard]] std::optional<Router::Lease> first_lease(Router& router) const {
        auto lease = lease_of(router, port);
        for (int step = 1; !lease && step < ports_to_try && answers->is_wanted_after({}); ++step) {
            lease = lease_of(router, usual_port + step);
        }
        return lease;
    }
};

class MappingOnThreads final : public PortMapping {
  public:
    MappingOnThreads(const std::vector<FindRouter>& ways, int port, std::function<void()> wake)
        : answers_(std::make_shared<Answers>(ways.size(), std::move(wake))) {
        for (std::size_t way = 0; way < ways.size(); ++way) {
            std::thread(PortKeeper{ways[way], way, port, answers_, turn_at_the_router()}).detach();
        }
    }
    MappingOnThreads(const MappingOnThreads&) = delete;
    MappingOnThreads& operator=(const MappingOnThreads&) = delete;
    ~MappingOnThreads() override { answers_->end(); }

    [[nodiscard]] Status status() const override { return answers_->best(); }

  private:
    std::shared_ptr<Answers> answers_;
};

} // namespace

std::unique_ptr<PortMapping> map_port_by(const std::vector<FindRouter>& ways, int port,
                                         std::function<void()> wake) {
    return std::make_unique<MappingOnThreads>(ways, port, std::move(wake));
}

std::unique_ptr<PortMapping> map_port(int port, std::function<void()> wake) {
    return map_port_by({find_upnp_router, find_nat_pmp_router}, port, std::move(wake));
}

} // namespace ochimono::sockets
