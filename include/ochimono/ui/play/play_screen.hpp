#pragma once

#include "ochimono/play/race.hpp"
#include "ochimono/ui/game_view/game_view.hpp"
#include "ochimono/ui/play/tools.hpp"

namespace ochimono::ui {

/// The screen of any game that is being played. It owns a live game and its view, and adds the
/// pause menu and the mode's tools.
class PlayScreen final : public Screen {
  public:
    using MakeTools = std::function<std::unique_ptr<Tools>(PlayScreen&)>;

    /// With `own_tools` in place of the mode's, the game is theirs to keep: it leaves no journal and no
    /// record.
    PlayScreen(Shell& shell, const play::GameRequest& request, const MakeTools& own_tools = {});

    void handle(const Signal& signal) override;
    void update(Tick now) override;
    void draw(Painter& painter) override;
    std::vector<Shortcut> shortcuts() override;
    [[nodiscard]] Music music() const override { return view_.music(game_); }
    [[nodiscard]] bool in_play() const override { return game_.phase() == play::LiveGame::Phase::running; }
    [[nodiscard]] bool takes_fingers() const override { return true; }
    [[nodiscard]] view::HandRoom hand_room() const override { return view_.hand_room(game_.mode()); }
    void covered() override {
        game_.pause();
        view_.interrupt(game_);
        tools_->follow({}); // Those that keep the game themselves must hear of the pause.
    }
    void uncovered() override { game_.resume(shell().now()); }
    void leave() override;

    using Screen::shell;
    play::LiveGame& game() { return game_; }
    Tools& tools() { return *tools_; }

    /// Runs the game up to the present, so that a tool sees the keys pressed earlier in the same frame.
    void refresh();
    /// Starts again, from another set-up if one is given.
    void retry(const std::optional<game::Setup>& setup = {});

  private:
    [[nodiscard]] play::GameRequest next_try() const { return race_.carried_on(game_.request().again()); }
    void draw_race(Painter& painter);
    void pause();
    void open_pause_menu(bool with_keys);
    void show_results();
    void take_changes();
    void note(const play::GameChanges& changes);

    play::LiveGame game_;
    play::Race race_;
    GameView view_{shell()};
    std::unique_ptr<Tools> tools_;
};

} // namespace ochimono::ui
