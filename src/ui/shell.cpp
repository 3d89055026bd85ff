#include "ochimono/ui/shell.hpp"

#include "ochimono/platform/system.hpp"
#include "ochimono/store/archive.hpp"
#include "ochimono/store/files.hpp"
#include "ochimono/ui/hints.hpp"
#include "ochimono/ui/record_words.hpp"
#include "ochimono/ui/replay_screen.hpp"
#include "ochimono/ui/title_screen.hpp"
#include "ochimono/view/sounds.hpp"

#include <cstdio>

namespace ochimono::ui {
namespace {

using Type = Signal::Type;

constexpr Tick first_repeat = 350;
constexpr Tick next_repeats = 70;
constexpr Tick pause_before_saving = 400;
constexpr Tick look_for_answers = 10;

// Not `fmt::print`, which throws: a desktop logs standard error to the very disk that may be full.
void log_problem(const std::string& problem) {
    std::fprintf(stderr, "ochimono: %s\n", problem.c_str());
}

} // namespace

Shell::Shell(platform::Window& window, store::Folders folders, Tick now)
    : window_(window), folders_(std::move(folders)),
      archive_(std::make_unique<store::Archive>(folders_.data)),
      settings_file_(folders_.config, platform::proper_button_name), choices_(folders_.data), now_(now) {
    const store::ParsedSettings parsed = settings_file_.load();
    settings_ = parsed.settings;
    apply_settings();
    for (const std::string& complaint : parsed.complaints) {
        report(complaint);
    }
    attempt([&] { choices_.load(); });
    screens_.open(title_screen(*this));
}

Shell::~Shell() {
    quit();
}

void Shell::handle(const platform::DeviceEvent& event) {
    now_ = std::max(now_, event.time);
    const Signal signal{event, nav_of(event), false, viewport_.to_units({event.x, event.y})};
    if (running() && !handle_anywhere(signal) && !(signal.is_click() && click_hint(signal))) {
        dispatch(signal);
    }
}

// Notes what matters on every screen. True if the signal is used up.
bool Shell::handle_anywhere(const Signal& signal) {
    const bool ends_repeat = signal.type == Type::release
                                 ? repeating_ && repeating_->name == signal.name
                                 : signal.type == Type::press || signal.type == Type::pad_lost;
    if (ends_repeat || signal.type == Type::focus_lost) {
        repeating_.reset();
    }
    if (signal.type == Type::focus_lost || signal.type == Type::focus_gained) {
        focused_ = signal.type == Type::focus_gained;
    }
    if (signal.type == Type::quit) {
        quit();
        return true;
    }
    if (signal.type == Type::file_dropped) {
        attempt([&] {
            auto viewer = replay_screen(*this, store::load_replay(signal.name));
            screens_.top().handle({{.type = Type::focus_lost, .time = signal.time}}); // a game pauses
            screens_.open(std::move(viewer));
        });
        return true;
    }
    if (signal.type != Type::press) {
        return false;
    }
    using_pad_ = signal.pad >= 0;
    if (signal.name == "F11" || (signal.alt && signal.name == "Return")) {
        store::Settings changed = settings_;
        changed.fullscreen = !changed.fullscreen;
        change_settings(changed);
        return true;
    }
    if (signal.name == "F3") {
        shows_frame_report_ = !shows_frame_report_;
        return true;
    }
    if (signal.alt && signal.name == "Tab") { // the desktop's, even where it lets us see it
        screens_.top().handle({{.type = Type::focus_lost, .time = signal.time}});
        return true;
    }
    return false;
}

bool Shell::click_hint(const Signal& click) {
    const auto shortcuts = screens_.top().shortcuts();
    for (std::size_t index = 0; index < std::min(shortcuts.size(), hint_places_.size()); ++index) {
        if (!hint_places_[index].contains(click.at) || shortcuts[index].buttons.empty()) {
            continue;
        }
        if (shortcuts[index].run) {
            shortcuts[index].run();
        } else {
            for (const Type type : {Type::press, Type::release}) {
                handle({.type = type, .time = click.time, .name = shortcuts[index].buttons.front()});
            }
        }
        return true;
    }
    return false;
}

void Shell::dispatch(const Signal& signal) {
    Screen& screen = screens_.top();
    const auto shortcuts = signal.is_press() ? screen.shortcuts() : std::vector<Shortcut>{};
    if (const Shortcut* shortcut = shortcut_for(shortcuts, signal)) {
        shortcut->run();
    } else {
        screen.handle(signal);
    }
    const bool is_direction = signal.nav >= Nav::up && signal.nav <= Nav::right;
    if (!running() || &screens_.top() != &screen) {
        repeating_.reset();
    } else if (is_direction) {
        repeating_ = signal;
        repeating_->repeat = true;
        repeating_->time = now_ + (signal.repeat ? next_repeats : first_repeat);
    }
}

void Shell::update(Tick now) {
    now_ = now;
    hear_archive();
    if (running() && repeating_ && now >= repeating_->time) {
        dispatch(Signal(*repeating_));
    }
    if (running()) {
        Screen& screen = screens_.top();
        screen.update(now);
        if (!running() || &screens_.top() != &screen) { // a soft drop must not run on through the results
            repeating_.reset();
        }
    }
    if (running()) {
        const Music music = screens_.top().music();
        audio_.loop(settings_.music_volume > 0 && focused_ ? music.tune : "", music.tense);
    }
    if (save_settings_at_ && now >= *save_settings_at_) {
        save_files();
    }
}

Tick Shell::draw(std::vector<view::DrawnText>* log) {
    platform::Canvas& canvas = window_.canvas();
    const store::Settings& s = settings_;
    Painter painter(canvas, {s.ghost, s.landing_aid, s.reduced_motion, s.patterns, s.high_contrast}, now_,
                    log);
    viewport_ = view::Viewport::fitted(canvas.width(), canvas.height());
    painter.backdrop();
    screens_.draw(painter);
    hint_places_ = draw_hints(painter, screens_.top().shortcuts(), using_pad_);
    notices_.draw(painter);
    if (shows_frame_report_) {
        painter.text(frame_report_, {painter.screen().w - 16, 20},
                     style::small.to_right().with(&view::TextStyle::tabular, true));
        painter.redraw_at(now_ + 500);
    }
    if (repeating_) {
        painter.redraw_at(repeating_->time);
    }
    if (save_settings_at_) {
        painter.redraw_at(*save_settings_at_);
    }
    if (archive_was_busy_ || archive_->busy()) {
        painter.redraw_at(now_ + look_for_answers);
    }
    return painter.next_frame();
}

void Shell::play(const Events& events) {
    for (const std::string& sound : view::sounds_for(events)) {
        play(sound);
    }
}

void Shell::start_audio() {
    audio_started_ = true;
    apply_settings();
}

void Shell::change_settings(const store::Settings& settings) {
    settings_ = settings;
    save_settings_at_ = now_ + pause_before_saving;
    apply_settings();
}

void Shell::apply_settings() {
    using store::Language;
    using store::Renderer;
    const auto gpu = settings_.renderer == Renderer::automatic
                         ? std::nullopt
                         : std::optional(settings_.renderer == Renderer::gpu);
    window_.configure({gpu, settings_.vsync, settings_.fullscreen});
    view::speak_japanese(settings_.language == Language::automatic
                             ? platform::prefers_japanese()
                             : settings_.language == Language::japanese);
    if (audio_started_) {
        audio_.open(settings_.audio_buffer);
        audio_.set_volumes(settings_.music_volume, settings_.effects_volume);
    }
}

void Shell::save_files() {
    save_settings_at_.reset();
    attempt([&] {
        try {
            settings_file_.save(settings_);
        } catch (const std::exception& error) {
            throw std::runtime_error(tr("Your settings were not saved. {}", error.what()));
        }
    });
    attempt([&] { choices_.save(); });
}

void Shell::hear_archive() {
    archive_was_busy_ = archive_->busy();
    for (const store::Notice& notice : archive_->take_notices()) {
        log_problem(notice.detail);
        notices_.add({notice_text(notice), true});
    }
}

void Shell::report(const std::string& problem) {
    log_problem(problem);
    notices_.add({problem, true});
}

bool Shell::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::runtime_error& error) {
        report(error.what());
        return false;
    }
}

void Shell::quit() {
    if (running()) {
        screens_.close(screens_.size());
        save_files();
    }
}

} // namespace ochimono::ui
