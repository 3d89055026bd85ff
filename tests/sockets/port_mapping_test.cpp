#include "sockets/router.hpp"
#include "support/testing.hpp"

#include <atomic>
#include <future>
#include <mutex>
#include <set>
#include <thread>

namespace ochimono::sockets {
namespace {

using MappingState = PortMapping::State;

/// What a made-up router knows. Nothing in this file asks a real one.
struct RouterTable {
    std::mutex mutex;
    std::string address = "203.0.113.9";
    std::set<int> taken;
    std::set<int> leased;
    bool refuses = false;

    std::set<int> leases() {
        const std::scoped_lock lock(mutex);
        return leased;
    }
};

class MadeUpRouter final : public Router {
  public:
    explicit MadeUpRouter(std::shared_ptr<RouterTable> table) : table_(std::move(table)) {}

    std::optional<std::string> outer_address() override {
        const std::scoped_lock lock(table_->mutex);
        return table_->address;
    }

    std::optional<Lease> forward(int /*port*/, Lease wanted) override {
        const std::scoped_lock lock(table_->mutex);
        if (table_->refuses || table_->taken.contains(wanted.outer_port)) {
            return std::nullopt;
        }
        table_->leased.insert(wanted.outer_port);
        return Lease{wanted.outer_port, std::chrono::seconds(1)};
    }

    void give_back(int /*port*/, int outer_port) override {
        const std::scoped_lock lock(table_->mutex);
        table_->leased.erase(outer_port);
    }

  private:
    std::shared_ptr<RouterTable> table_;
};

FindRouter way_to(const std::shared_ptr<RouterTable>& table) {
    return [table] { return table ? std::make_unique<MadeUpRouter>(table) : nullptr; };
}

bool comes_true(const std::function<bool()>& condition) {
    for (int look = 0; look < 30'000 && !condition(); ++look) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return condition();
}

PortMapping::Status answer_to(const PortMapping& mapping) {
    comes_true([&] { return mapping.status().state != MappingState::asking; });
    return mapping.status();
}

} // namespace

TEST_CASE("a router's port is taken once, with another number if need be, followed, and given back") {
    const auto table = std::make_shared<RouterTable>();
    const auto same_router = std::make_shared<RouterTable>();
    table->taken = same_router->taken = {8474};
    std::atomic<int> wakes = 0;
    auto mapping = map_port_by({way_to(table), way_to(same_router)}, 8474, [&] { ++wakes; });
    CHECK(answer_to(*mapping).server.authority() == "203.0.113.9:8475");
    CHECK(wakes == 1);

    for (const auto& each : {table, same_router}) {
        const std::scoped_lock lock(each->mutex);
        each->address = "203.0.113.10";
    }
    CHECK(comes_true([&] { return mapping->status().server.authority() == "203.0.113.10:8475"; }));
    CHECK(table->leases().size() + same_router->leases().size() == 1);

    mapping.reset();
    CHECK(comes_true([&] { return table->leases().empty() && same_router->leases().empty(); }));
    CHECK(wakes == 2);
}

TEST_CASE("a router's port that cannot be had has the most telling cause") {
    const auto table = std::make_shared<RouterTable>();
    const auto cause = [&] { return answer_to(*map_port_by({way_to({}), way_to(table)}, 8474, {})).state; };
    CHECK(answer_to(*map_port_by({way_to({}), way_to({})}, 8474, {})).state == MappingState::no_answer);

    for (const char* address : {"", "0.0.0.0", "10.0.0.2", "100.64.0.5", "192.0.0.2", "192.168.0.2",
                                "127.0.0.1", "240.0.0.1", "example.org", "203.0.113.9/x", "2001:db8::7"}) {
        CAPTURE(address);
        table->address = address;
        CHECK(cause() == MappingState::shared_address);
    }
    CHECK(table->leases().empty());

    table->address = "203.0.113.9";
    table->refuses = true;
    CHECK(cause() == MappingState::refused);
}

TEST_CASE("a router's port does not wait for a protocol that is slow, nor does its end") {
    std::promise<void> answer;
    const FindRouter slow = [answered = answer.get_future().share()] {
        answered.wait();
        return std::unique_ptr<Router>();
    };
    CHECK(answer_to(*map_port_by({slow, way_to(std::make_shared<RouterTable>())}, 9000, {})).server.port ==
          9000);
    answer.set_value();
}

} // namespace ochimono::sockets
