#include "ochimono/ui/records/replay_screen.hpp"

#include "ochimono/game/round_results.hpp"
#include "ochimono/play/seating.hpp"
#include "ochimono/store/archive.hpp"
#include "ochimono/ui/game_view/game_view.hpp"
#include "ochimono/ui/kit/clipboard.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/shell.hpp"
#include "ochimono/ui/kit/waiting_screen.hpp"
#include "ochimono/ui/records/transport.hpp"
#include "ochimono/ui/review/review_screen.hpp"
#include "ochimono/view/renderer.hpp"

#include <algorithm>

namespace ochimono::ui {
namespace {

using Type = Signal::Type;

constexpr Tick skip = 10 * one_second;
constexpr int fastest_with_sound = 8;

class ReplayScreen final : public Screen {
  public:
    ReplayScreen(Shell& owner, game::Playback playback, std::optional<Tick> paused_at)
        : Screen(owner), playback_(std::move(playback)), seat_(playback_.session().replay().setup.own_seat),
          playing_(!paused_at) {
        playback_.seek(paused_at.value_or(0));
        if (playback_.difference()) {
            owner.report(
                tr("This replay does not end as it says. {}", owner.explain(*playback_.difference())));
        }
    }

    void handle(const Signal& signal) override {
        if (signal.nav == Nav::back) {
            shell().play("menu-back");
            shell().screens().close();
        } else if (signal.nav == Nav::choose) {
            toggle();
        } else if (signal.nav == Nav::left || signal.nav == Nav::right) {
            step(signal.nav == Nav::right);
        } else if (signal.nav == Nav::up || signal.nav == Nav::down) {
            playback_.change_speed(signal.nav == Nav::up ? 1 : -1);
        } else if (signal.type == Type::wheel && signal.y != 0) {
            step(signal.y < 0);
        } else {
            handle_pointer(signal);
        }
    }

    void update(Tick now) override {
        const bool runs = playing_ && !dragging_;
        if (runs && last_update_) {
            Events events;
            playback_.run(std::min(now - *last_update_, one_second), events);
            view_.present(events, playback_.speed() <= fastest_with_sound ? 1 << seat_ : 0);
            playing_ = !playback_.at_end();
        }
        last_update_ = runs ? std::optional(now) : std::nullopt;
        if (exported_ && exported_->ready()) {
            hand_over(exported_->get());
            exported_.reset();
        }
    }

    void draw(Painter& painter) override {
        const game::Replay& replay = playback_.session().replay();
        auto names = seat_names(replay.setup);
        names[seat_] = marks_seat_ ? "[" + names[seat_] + "]" : names[seat_];
        Painter above = painter.shrunk(Transport::game_share);
        view::render(above, *replay.mode, playback_.session().match(), view_.recent(),
                     {.subtitle = subtitle(), .names = names, .touch = replay.touch});
        painter.redraw_at(above.next_frame());
        transport_ = Transport::draw(painter, playback_, playing_, seat_);
        if (playing_) {
            painter.keep_moving();
        }
    }

    std::vector<Shortcut> shortcuts() override {
        std::vector<Shortcut> all{
            {.buttons = {"Space", "Pad A", "Pad Start"},
             .text = playing_ ? tr("Pause") : tr("Watch"),
             .run = [this] { toggle(); },
             .keys_only = true},
            {{"Left/Right", "Pad Left/Right"}, tr("Step")},
            {.buttons = {"Up/Down", "Pad Up/Down"}, .text = tr("Speed"), .minor = true, .keys_only = true},
            {by_letter({"T", "Pad Y"}), tr("Take over"), [this] { take_over(); }},
            {by_letter({"E", "Pad X"}), tr("Export"), [this] { export_copy(); }},
            {{"Home"}, "", [this] { seek(0); }},
            {{"End"}, "", [this] { seek(playback_.length()); }},
            {{"PageUp", "Pad LB"}, "", [this] { seek(playback_.position() - skip); }},
            {{"PageDown", "Pad RB"}, "", [this] { seek(playback_.position() + skip); }}};
        const game::Replay& replay = playback_.session().replay();
        if (const auto review = review_shortcut(shell(), *replay.mode, [&replay] { return replay; }, seat_)) {
            all.push_back(*review);
        }
        if (play::can_race(*replay.mode)) {
            all.push_back({by_letter({"R", "Pad L3"}), tr("replay|Race"), [this, &replay] {
                               shell().screens().open(game_screen(shell(), play::race_against(replay)));
                           }});
        }
        if (replay.mode->seats > 1) {
            all.push_back({{"Tab", "Pad LT"}, tr("Other side"), [this] {
                               seat_ = 1 - seat_;
                               marks_seat_ = true;
                           }});
        }
        if (playback_.round_starts().size() > 1) {
            all.push_back({by_letter({"P", "Pad Stick 2 Left"}),
                           shell().using_touch() ? tr("Previous round") : "",
                           [this] { seek_round(round_behind()); }});
            all.push_back({.buttons = by_letter({"N", "Pad Stick 2 Right"}),
                           .text = tr("Next round"),
                           .run = [this] { seek_round(round() + 1); },
                           .minor = true});
        }
        if (playback_.session().match().well() != nullptr) {
            const auto copy = [this] { copy_board(shell(), playback_.session().match(), seat_); };
            all.push_back(
                {.buttons = by_letter({"Ctrl+C", "Pad R3"}), .text = tr("Copy"), .run = copy, .minor = true});
        }
        if (replay.mode->seats == 1) {
            all.push_back(
                share_shortcut(shell(), replay.mode->game, tr("Share"), [&replay] { return replay; }));
        }
        all.push_back({{"Escape", "Pad B"}, tr("Back")});
        return all;
    }

    [[nodiscard]] bool has_handle_at(Vec at) const override { return transport_.timeline.contains(at); }
    [[nodiscard]] bool in_play() const override { return playing_; }
    [[nodiscard]] bool is_only_watched() const override { return true; }

    void covered() override {
        playing_ = dragging_ = false;
        last_update_.reset();
    }

    [[nodiscard]] std::string way_back() const override { return tr("Back to the replay"); }

  private:
    [[nodiscard]] int round() const { return playback_.session().match().rounds()->number; }

    // As on a music player: the start of this round, or from near there the one before.
    [[nodiscard]] int round_behind() const {
        const Tick played = playback_.position() - playback_.session().match().rounds()->start;
        return played > game::Rounds::interval ? round() : round() - 1;
    }

    [[nodiscard]] std::string subtitle() const {
        const game::Replay& replay = playback_.session().replay();
        const std::string_view source = replay.mode->source;
        if (playback_.round_starts().size() > 1) {
            return dotted({replay.assisted  ? tr("Assisted")
                           : source.empty() ? tr("Replay")
                                            : std::string(source),
                           tr("Round {}", round())});
        }
        return replay.assisted || source.empty()
                   ? dotted({game::is_from_friend(replay) ? replay.setup.seats[0].name : tr("Replay"),
                             replay.assisted ? tr("Assisted") : ""})
                   : dotted({std::string(source), replay.mode->seats == 1 ? replay.setup.seats[0].name : ""});
    }

    void handle_pointer(const Signal& signal) {
        const auto mark =
            std::ranges::find_if(transport_.rounds, [&](Box box) { return box.contains(signal.at); });
        if (signal.type == Type::pointer_release || signal.type == Type::focus_lost) {
            dragging_ = false;
        } else if (signal.is_click() && mark != transport_.rounds.end()) {
            seek_round(static_cast<int>(mark - transport_.rounds.begin()) + 1);
        } else if (signal.is_click() && transport_.button.contains(signal.at)) {
            toggle();
        } else if (signal.is_click() && transport_.speed.contains(signal.at)) {
            playback_.change_speed(signal.at.x < transport_.speed.centre().x ? -1 : 1);
        } else if (signal.is_click() ? transport_.timeline.contains(signal.at)
                                     : dragging_ && signal.type == Type::pointer_move) {
            dragging_ = true;
            seek(transport_.time_at(signal.at, playback_.length()));
        }
    }

    void toggle() {
        playing_ = !playing_;
        if (playing_ && playback_.at_end()) {
            seek(0);
        }
    }

    void step(bool forward) {
        playing_ = false;
        playback_.step(forward, seat_);
        view_.reset();
    }

    void seek(Tick time) {
        playback_.seek(time);
        view_.reset();
    }

    void seek_round(int number) {
        playback_.seek_round(number);
        view_.reset();
    }

    void take_over() {
        if (playback_.session().match().ended()) {
            shell().notify(tr("The game is over here. Step back to take over."));
        } else if (game::is_round_left_out(playback_.session().match())) {
            shell().notify(tr("This round was left out. Go to another to take over."));
        } else {
            shell().screens().open(game_screen(shell(), play::play_on(playback_.session(), seat_)));
        }
    }

    void export_copy() { exported_ = shell().files().games().export_replay(playback_.session().replay()); }

    void hand_over(const std::string* exported) {
        if (exported == nullptr) {
            shell().notify(tr("The replay was not exported."));
        } else if (const Browser* browser = shell().browser()) {
            browser->download(*exported);
            shell().notify(tr("The replay is in your downloads."));
        } else {
            shell().notify(tr("Exported to {}", *exported));
        }
    }

    game::Playback playback_;
    int seat_; // The one whose keys, moves and sounds are followed.
    bool marks_seat_ = seat_ != 0;
    bool playing_;
    bool dragging_ = false;
    std::optional<Tick> last_update_;
    GameView view_{shell()};
    Transport transport_;
    std::optional<os::Answer<std::string>> exported_;
};

Work<MakeScreen> prepare_viewer(Shell* shell, game::Replay replay, std::optional<Tick> paused_at) {
    game::Playback playback = co_await game::Playback::of(std::move(replay));
    MakeScreen make = [shell, paused_at, ready = std::move(playback)]() mutable {
        return std::make_unique<ReplayScreen>(*shell, std::move(ready), paused_at);
    };
    co_return std::move(make);
}

} // namespace

std::unique_ptr<Screen> replay_screen(Shell& shell, game::Replay replay, std::optional<Tick> paused_at) {
    return screen_after(shell, prepare_viewer(&shell, std::move(replay), paused_at));
}

} // namespace ochimono::ui
