#pragma once

#include "ochimono/engine/bot.hpp"

#include <future>

namespace ochimono::engine {

/// Keeps a question answered while a game goes on. It thinks on a thread of its own.
class Adviser {
  public:
    enum class Question : std::uint8_t {
        none,
        best_move,     ///< lapses when the piece locks
        perfect_clear, ///< stands until it is withdrawn
    };

    explicit Adviser(Aim aim) : aim_(aim) {}
    ~Adviser() { cancel_ = true; }
    Adviser(const Adviser&) = delete;
    Adviser& operator=(const Adviser&) = delete;

    void ask(Question question, const Position& position);

    /// Call every frame. A plan stays the same for as long as the player keeps to it.
    void follow(const Position& position);

    [[nodiscard]] Question question() const { return question_; }
    [[nodiscard]] bool thinking() const { return answer_.valid(); }

    /// From the position last given. Empty while thinking, and if there is no way.
    [[nodiscard]] const std::vector<Move>& plan() const { return plan_; }

  private:
    bool advance_plan(const Position& now);

    Aim aim_;
    Question question_ = Question::none;
    Position position_;
    std::vector<Move> plan_;
    std::atomic<bool> cancel_ = false;
    std::future<std::vector<Move>> answer_; // last, since its end waits for the thread
};

} // namespace ochimono::engine
