#pragma once

#include "ochimono/play/live_game.hpp"
#include "ochimono/ui/kit/menu.hpp"
#include "ochimono/view/renderer.hpp"

namespace ochimono::ui {

class PlayScreen;

/// What a mode adds to the play screen, such as Zen's undo or a puzzle's hint. Its row in the table of modes
/// says which. Tools run no ticks: they ask the live game, as the screen does.
class Tools {
  public:
    explicit Tools(PlayScreen& screen) : screen_(screen) {}
    Tools(const Tools&) = delete;
    Tools& operator=(const Tools&) = delete;
    virtual ~Tools() = default;

    /// True if the signal is used up.
    virtual bool handle(const Signal& /*signal*/) { return false; }
    /// Called once a frame, before the game runs.
    virtual void update() {}
    /// Called at least once a frame.
    virtual void follow(const play::GameChanges& /*changes*/) {}
    virtual view::Captions captions() { return {}; }
    virtual void draw(Painter& /*painter*/) {}
    virtual void add_shortcuts(std::vector<Shortcut>& /*shortcuts*/) {}
    virtual Rows pause_rows() { return {}; }
    /// A card to show over the last picture, in place of the results. Null for the results.
    virtual std::unique_ptr<Screen> outcome() { return nullptr; }

  protected:
    [[nodiscard]] PlayScreen& screen() const { return screen_; }
    [[nodiscard]] Shell& shell() const;
    [[nodiscard]] play::LiveGame& live() const;
    [[nodiscard]] bool running() const { return live().phase() == play::LiveGame::Phase::running; }

  private:
    PlayScreen& screen_;
};

std::unique_ptr<Tools> zen_tools(PlayScreen& screen);
std::unique_ptr<Tools> drill_tools(PlayScreen& screen);
std::unique_ptr<Tools> classic_tools(PlayScreen& screen);
std::unique_ptr<Tools> drops_hint_tools(PlayScreen& screen);
std::unique_ptr<Tools> calm_tools(PlayScreen& screen);
/// `continued` says that the game comes from Continue.
std::unique_ptr<Tools> puzzle_tools(PlayScreen& screen, bool continued);

} // namespace ochimono::ui
