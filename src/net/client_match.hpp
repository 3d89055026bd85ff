#pragma once

#include "own_seat.hpp"

namespace ochimono::net {

/// A match as one client has it, whether it plays or watches.
class ClientMatch final : public ShownMatch {
  public:
    /// `contest` holds all that the server had when it said that the match was live.
    ClientMatch(Contest contest, std::optional<int> own, Tick starts_in, Tick now);

    /// Takes the server's copy in place of its own, but keeps the inputs that the server has yet to get.
    void renew(Contest contest);
    void relay(down::Relay relay);
    /// False if the boards do not come out as the server says.
    bool judge(const down::Verdict& verdict, News& news);

    /// `in_touch` is whether the server has been heard from lately.
    void update(Tick now, bool in_touch, game::Source* source, News& news);
    std::vector<ClientMessage> take_messages();
    void set_lead(Tick lead);
    void give_up();

    [[nodiscard]] int number() const override { return contest_.number; }
    [[nodiscard]] const std::vector<Entrant>& entrants() const override { return contest_.entrants; }
    [[nodiscard]] std::optional<int> own() const override { return own_; }
    [[nodiscard]] int boards() const override { return static_cast<int>(contest_.boards.size()); }
    [[nodiscard]] const game::Replay& start_of(int index) const override {
        return contest_.boards[index].start();
    }
    [[nodiscard]] const game::Match& board(int index) const override;
    [[nodiscard]] int beats_left() const override;
    [[nodiscard]] std::optional<int> waited_for() const override;
    [[nodiscard]] Tick waiting_time() const override;
    [[nodiscard]] Tick time_waited() const override { return seat_ ? seat_->time_waited() : 0; }
    [[nodiscard]] bool has_forfeited(int entrant) const override;
    [[nodiscard]] const Outcome* outcome() const override;
    [[nodiscard]] std::optional<game::Replay> own_recording() const override;

  private:
    [[nodiscard]] bool is_own(int index) const { return own_ && board_of(*own_) == index; }
    bool carry_own_inputs_to(Contest& fresh) const;
    void confirm_own(Events& heard);
    void follow(Board& other, Tick elapsed, Events& heard);

    Contest contest_;
    std::optional<int> own_;
    std::optional<OwnSeat> seat_;
    Tick now_;
    Tick starts_at_;
    Tick last_moved_; // When a board that is only watched last did.
    bool in_touch_ = true;
    bool must_revise_ = false;
    std::optional<Outcome> outcome_;
};

/// Throws `BadInput` for stretches that do not fit.
void extend(Contest& contest, down::Relay relay);

} // namespace ochimono::net
