#include "ochimono/os/executor.hpp"
#include "support/testing.hpp"

#include <numeric>
#include <stdexcept>
#include <vector>

using namespace ochimono;
using os::Executor;
using Threads = Executor::Threads;

namespace {

Work<int> count_to(int last) {
    int count = 0;
    for (; count < last; ++count) {
        co_await EndOfSlice{};
    }
    if (last < 0) {
        throw std::domain_error("negative");
    }
    co_return count;
}

Work<int> add_counts(int first, int second) {
    const int sum = co_await count_to(first);
    co_return sum + co_await count_to(second);
}

Work<> append_slowly(std::vector<int>& list, int number) {
    list.push_back(co_await count_to(number));
    co_return {};
}

Work<int> run_for_ever(std::shared_ptr<std::atomic<int>> slices) {
    for (;;) {
        *slices += co_await count_to(1);
    }
}

} // namespace

TEST_CASE("the jobs of a lane run in order, and all before the executor ends") {
    std::vector<int> done;
    {
        Executor executor(GENERATE(Threads::allowed, Threads::none));
        for (int number = 0; number < 100; number += 2) {
            executor.post(&done, append_slowly(done, number));
            executor.post(&done, [&done, number] { done.push_back(number + 1); });
        }
    }
    std::vector<int> expected(100);
    std::iota(expected.begin(), expected.end(), 0);
    CHECK(done == expected);
}

TEST_CASE("nested work gives its result, and its error, to the answer") {
    Executor executor(GENERATE(Threads::allowed, Threads::none));
    const auto failed = executor.start(add_counts(2, -1));
    CHECK(*executor.start(add_counts(2, 3)).wait() == 5);
    CHECK_THROWS_AS(failed.wait(), std::domain_error);
    CHECK(failed.ready());
    CHECK(failed.get() == nullptr);
}

TEST_CASE("endless work holds up no other lane, and dropping its answer cancels it") {
    Executor executor(GENERATE(Threads::allowed, Threads::none));
    const auto slices = std::make_shared<std::atomic<int>>();
    auto endless = executor.start(run_for_ever(slices), &executor);
    CHECK(*executor.start(count_to(10)).wait() == 10);
    CHECK(executor.busy());
    endless = {};
    executor.finish(&executor);
    CHECK(slices.use_count() == 1);
}

TEST_CASE("an answer tells how far its work last said that it had come") {
    const auto work = []() -> Work<> {
        co_await EndOfSlice{1, 4};
        co_await EndOfSlice{};
        co_return {};
    };
    os::Executor executor(os::Executor::Threads::none);
    const auto answer = executor.start(work());
    CHECK(answer.percent() == 0);
    for (int slice = 0; slice < 2; ++slice) {
        executor.run_slices({});
        CHECK(answer.percent() == 25);
    }
}

TEST_CASE("with no threads work moves only when it is given slices") {
    Executor executor(Threads::none);
    const auto answer = executor.start(add_counts(2, 3));
    int slices = 0;
    for (; executor.needs_slices(); ++slices) {
        CHECK_FALSE(answer.ready());
        executor.run_slices({});
    }
    CHECK(slices == 6);
    CHECK(*answer.get() == 5);
    CHECK_THROWS_AS(os::Answer<int>(executor).wait(), std::logic_error);
}
