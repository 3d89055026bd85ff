#pragma once

#include "ochimono/engine/exercises/outline.hpp"
#include "ochimono/play/live_game.hpp"
#include "ochimono/ui/game_view/game_view.hpp"
#include "study_view.hpp"

namespace ochimono::ui {

/// What lessons, openers and drills share: a board on which the player tries something or is shown it.
class BoardScreen : public Screen {
  public:
    using Screen::Screen;

    void handle(const Signal& signal) override;
    void update(Tick /*now*/) override { run(); }
    void draw(Painter& painter) override;
    [[nodiscard]] bool in_play() const override { return !has_ended(); }
    [[nodiscard]] bool takes_fingers() const override { return game_ && !has_ended(); }
    [[nodiscard]] view::HandRoom hand_room() const override;

  protected:
    /// All but the controls for touch.
    virtual void draw_page(Painter& painter) = 0;
    /// Told of all that happens on the board, until `end_try`.
    virtual void follow(const Events& events) = 0;
    /// What choosing does once a try has ended.
    virtual void go_on() = 0;
    virtual void retry() = 0;
    virtual void demonstrate() = 0;

    void start_try(const game::Replay& start);
    void start_showing(const game::Replay& demonstration);
    void end_try();
    /// Takes back a piece or a hold, even after the end. Gives the pieces that are left, if it could.
    std::optional<std::size_t> take_back();
    void go_back();

    [[nodiscard]] bool has_ended() const { return ended_at_.has_value(); }
    [[nodiscard]] bool is_shown() const { return shown_.has_value(); }

    void draw_board(Painter& painter, const StudyLayout& layout, const engine::learn::Outline& outline);

    [[nodiscard]] Shortcut tool(const store::Buttons& buttons, std::string text,
                                std::function<void()> action) const;
    [[nodiscard]] Shortcut go_on_shortcut(std::string text);
    /// Going on, Retry, the `tools`, Show me and Back. `going_on` names the first, or is empty if it retries.
    std::vector<Shortcut> shortcuts_with(const std::string& going_on, const std::vector<Shortcut>& tools);

  private:
    [[nodiscard]] const game::Session& session() const { return game_ ? game_->session() : *shown_; }
    [[nodiscard]] bool has_rested() const;
    void run();
    void draw_key_tip(Painter& painter, const view::WellFrame& well) const;

    std::optional<play::LiveGame> game_; // The player's try,
    std::optional<game::Session> shown_; // or else the demonstration.
    GameView view_{shell()};
    Tick shown_from_ = 0;
    std::optional<Tick> ended_at_ = 0;
    Tick busy_at_ = 0; // when the piece last moved, or was in the air
};

} // namespace ochimono::ui
