#pragma once

#include <atomic>
#include <memory>
#include <optional>

namespace ochimono::store {

/// A value that another thread will supply. Copies share it, and a screen looks at it each frame.
template <class Value>
class Answer {
  public:
    [[nodiscard]] bool ready() const { return state_->ready; }

    /// Null until it is ready, and afterwards too if the work failed.
    [[nodiscard]] const Value* get() const { return ready() && state_->value ? &*state_->value : nullptr; }

    [[nodiscard]] const Value* wait() const {
        state_->ready.wait(false);
        return get();
    }

    /// Once only.
    void give(std::optional<Value> value) const {
        state_->value = std::move(value);
        state_->ready = true;
        state_->ready.notify_all();
    }

  private:
    struct State {
        std::atomic<bool> ready = false;
        std::optional<Value> value;
    };

    std::shared_ptr<State> state_ = std::make_shared<State>();
};

} // namespace ochimono::store
