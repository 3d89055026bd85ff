#include "ochimono/store/worker.hpp"

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

namespace ochimono::store {

struct Worker::Queue {
    std::mutex mutex;
    std::condition_variable posted;
    std::deque<std::function<void()>> jobs;
    std::atomic<int> unfinished = 0;
    std::thread thread;

    std::function<void()> take() {
        std::unique_lock lock(mutex);
        posted.wait(lock, [this] { return !jobs.empty(); });
        auto job = std::move(jobs.front());
        jobs.pop_front();
        return job;
    }
};

Worker::Worker() : queue_(std::make_unique<Queue>()) {
    queue_->thread = std::thread([queue = queue_.get()] {
        while (const auto job = queue->take()) {
            job();
            --queue->unfinished;
        }
    });
}

Worker::~Worker() {
    post(nullptr);
    queue_->thread.join();
}

bool Worker::busy() const {
    return queue_->unfinished > 0;
}

void Worker::post(std::function<void()> job) {
    const std::scoped_lock lock(queue_->mutex);
    ++queue_->unfinished;
    queue_->jobs.push_back(std::move(job));
    queue_->posted.notify_one();
}

} // namespace ochimono::store
