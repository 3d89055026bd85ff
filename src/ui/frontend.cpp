#include "ochimono/ui/frontend.hpp"

#include "ochimono/platform/system.hpp"
#include "ochimono/ui/kit/game_words.hpp"
#include "ochimono/ui/kit/hints.hpp"
#include "ochimono/ui/title/title_screen.hpp"

namespace ochimono::ui {
namespace {

using Type = Signal::Type;

constexpr Tick first_repeat = 350;
constexpr Tick next_repeats = 70;
constexpr Tick pointer_rest = 180;
constexpr Tick pause_before_saving = 400;
constexpr Tick look_for_answers = 10;

bool is_bound(const store::Settings& settings, const std::string& button) {
    return std::ranges::any_of(settings.bindings, [&](const store::Binding& binding) {
        return std::ranges::count(binding.buttons, button) > 0;
    });
}

view::Look look_of(const store::Settings& settings, const platform::Image* own_skin) {
    return {.ghost = settings.ghost,
            .reduced_motion = settings.reduced_motion,
            .patterns = settings.patterns,
            .high_contrast = settings.high_contrast,
            .skin = settings.skin,
            .grid = settings.grid,
            .ghost_strength = settings.ghost_strength,
            .board_size = settings.board_size,
            .backdrops = settings.backdrops,
            .more_figures = settings.more_figures,
            .own_skin = own_skin};
}

view::Wording wording_for(const store::Settings& settings, bool using_touch) {
    using enum view::Wording;
    return !using_touch ? keys : settings.touch_scheme == store::TouchScheme::gestures ? gestures : touch;
}

} // namespace

Frontend::Frontend(platform::Window& window, os::Executor& executor, const os::Folders& folders, Tick now)
    : window_(window), audio_(executor), files_(folders, executor, platform::proper_button_name),
      applied_(files_.settings()), skin_(executor, folders.data), input_{now},
      shell_(files_, executor, audio_, notices_, input_) {
    const platform::WindowSize remembered{files_.choices().number("window.width", 0),
                                          files_.choices().number("window.height", 0)};
    if (remembered.w > 0 && remembered.h > 0) {
        window_.prefer_size(remembered);
    }
    apply_settings();
    window_size_ = window_.own_size();
    hear_files();
    screens().open(title_screen(shell_));
}

void Frontend::handle(const platform::DeviceEvent& event) {
    input_.now = std::max(input_.now, event.time);
    const Signal signal{event, nav_of(event), false, viewport_.to_units({event.x, event.y})};
    if (running() && !handle_anywhere(signal) && !(signal.is_click() && click_hint(signal))) {
        dispatch(signal);
    }
    follow_settings();
}

// Notes what matters on every screen. True if the signal is used up.
bool Frontend::handle_anywhere(const Signal& signal) {
    const bool ends_repeat = signal.type == Type::release
                                 ? repeating_ && repeating_->name == signal.name
                                 : signal.type == Type::press || signal.type == Type::pad_lost;
    const bool ends_rest = repeating_ && repeating_->is_rest() && signal.type != Type::release;
    if (ends_repeat || ends_rest || signal.type == Type::focus_lost) {
        repeating_.reset();
    }
    if (signal.type == Type::focus_lost || signal.type == Type::focus_gained) {
        input_.focused = signal.type == Type::focus_gained;
    }
    if (signal.type == Type::focus_gained) {
        audio_.try_soon(input_.now);
    }
    if (signal.type == Type::audio_lost) {
        audio_.lost(input_.now);
        return true;
    }
    if (signal.is_finger()) {
        handle_finger(signal);
        return true;
    }
    if (signal.type == Type::back) {
        press_for_player("Escape", signal.time);
        return true;
    }
    // A phone's own keyboard sends keys too.
    if (signal.type == Type::pointer_press ||
        (signal.type == Type::press && (signal.pad >= 0 || !screens().top().text_line()))) {
        lay_out_for_touch(0);
    }
    if (signal.type == Type::quit) {
        shell_.quit();
        return true;
    }
    if (signal.type == Type::file_dropped) {
        open_dropped_file(signal.name);
        return true;
    }
    if (signal.type != Type::press) {
        return false;
    }
    input_.using_pad = signal.pad >= 0;
    if (signal.alt && signal.name == "Tab") { // the desktop's, even where it lets us see it
        screens().top().handle({{.type = Type::focus_lost, .time = signal.time}});
        return true;
    }
    return !screens().top().takes_any_key() && handle_window_keys(signal);
}

// The player's own controls come before these.
bool Frontend::handle_window_keys(const Signal& press) {
    const bool alt_steers = in_play_ && (is_bound(applied_, "Left Alt") || is_bound(applied_, "Right Alt"));
    const bool alt_enter = press.alt && press.name == "Return" && !alt_steers;
    if (alt_enter || (press.name == "F11" && !is_bound(applied_, "F11"))) {
        store::Settings changed = files_.settings();
        changed.fullscreen = !changed.fullscreen;
        files_.set_settings(changed);
        return true;
    }
    if (press.name == "F3" && !is_bound(applied_, "F3")) {
        shows_frame_report_ = !shows_frame_report_;
        return true;
    }
    return false;
}

bool Frontend::click_hint(const Signal& click) {
    const auto shortcuts = screens().top().shortcuts();
    for (std::size_t index = 0; index < std::min(shortcuts.size(), hint_places_.size()); ++index) {
        if (!hint_places_[index].contains(click.at) || shortcuts[index].buttons.empty()) {
            continue;
        }
        press_for_player(shortcuts[index].buttons.front(), click.time);
        return true;
    }
    return false;
}

void Frontend::dispatch(const Signal& signal) {
    Screen& screen = screens().top();
    const auto shortcuts = signal.is_press() ? screen.shortcuts() : std::vector<Shortcut>{};
    if (const Shortcut* shortcut = shortcut_for(shortcuts, signal)) {
        shortcut->run();
    } else {
        screen.handle(signal);
    }
    const bool is_direction = signal.nav >= Nav::up && signal.nav <= Nav::right;
    if (!running() || &screens().top() != &screen || signal.is_rest()) {
        repeating_.reset();
    } else if (is_direction || (signal.type == Type::pointer_move && !repeating_)) {
        repeating_ = signal;
        repeating_->repeat = true;
        repeating_->time = input_.now + (!is_direction   ? pointer_rest
                                         : signal.repeat ? next_repeats
                                                         : first_repeat);
    }
}

void Frontend::update(Tick now) {
    input_.now = now;
    was_busy_ = shell_.executor().busy();
    hear_files();
    files_.retry_failed_saves(now);
    skin_.update(shell_);
    if (running()) {
        dropped_.update(shell_, notices_);
    }
    if (running() && repeating_ && now >= repeating_->time) {
        dispatch(Signal(*repeating_));
    }
    is_online_ = shell_.update_room();
    if (running()) {
        Screen& screen = screens().top();
        screen.update(now);
        if (!running() || &screens().top() != &screen) { // a soft drop must not run on through the results
            repeating_.reset();
        }
    }
    follow_settings();
    follow_window_size();
    audio_.update(now);
    if (running()) {
        follow_top_screen();
    }
    if (save_settings_at_ && now >= *save_settings_at_) {
        save_settings_at_.reset();
        remember_window_size();
        files_.save();
    } else if (files_.choices().has_changes()) { // So that no screen has to remember to.
        files_.save();
    }
}

void Frontend::follow_top_screen() {
    const Screen& screen = screens().top();
    if (screen.in_play() && !in_play_) {
        audio_.try_soon(input_.now);
    }
    in_play_ = screen.in_play();
    window_.hold_off_screensaver(in_play_);
    const Music music = screen.music();
    audio_.loop(applied_.music_volume > 0 && input_.focused ? music.tune : "", music.tense);
}

// A size counts once it has stayed, since a window passes through others on its way to and from fullscreen.
void Frontend::follow_window_size() {
    if (const auto size = window_.own_size(); size != window_size_) {
        window_size_ = size;
        window_resized_ = true;
        save_settings_at_ = input_.now + pause_before_saving;
    }
}

void Frontend::remember_window_size() {
    if (std::exchange(window_resized_, false) && window_size_) {
        files_.choices().set("window.width", window_size_->w);
        files_.choices().set("window.height", window_size_->h);
    }
}

void Frontend::open_dropped_file(const std::string& path) {
    if (SkinFile::is_picture(path)) {
        skin_.offer(path);
    } else {
        dropped_.add(path);
    }
}

Tick Frontend::draw(std::vector<view::DrawnText>* log) {
    platform::Canvas& canvas = window_.canvas();
    view::Look look = look_of(applied_, skin_.image());
    if (shell_.using_touch()) {
        look.touch_scale = input_.touch_scale;
        look.hand_room = screens().under_overlays().hand_room();
    }
    view::set_wording(wording_for(applied_, shell_.using_touch()));
    Painter painter(canvas, look, input_.now, log);
    viewport_ = painter.viewport();
    input_.units_a_point = window_.density() / viewport_.scale;
    painter.backdrop();
    screens().draw(painter);
    const auto text_line = screens().top().text_line();
    window_.listen_for_text(text_line ? std::optional(painter.place(*text_line)) : std::nullopt);
    const Box notice = notices_.draw(painter);
    if (shell_.using_touch()) {
        forget_fingers_of_other_screens();
        hint_places_.clear();
        touch_bar_.draw(painter, screens().top().shortcuts(), screens().size() > 1);
    } else {
        hint_places_ = draw_hints(painter, screens().top().shortcuts(), input_.using_pad, notice);
    }
    if (const Browser* browser = shell_.browser(); browser != nullptr && browser->keep_history) {
        browser->keep_history(shell_.using_touch() ? static_cast<int>(screens().size()) - 1 : 0);
    }
    if (shows_frame_report_) {
        painter.text(frame_report_, {painter.screen().w - 16, 20},
                     style::small.to_right().with(&view::TextStyle::tabular, true));
        painter.redraw_at(input_.now + 500);
    }
    if (repeating_) {
        painter.redraw_at(repeating_->time);
    }
    if (save_settings_at_) {
        painter.redraw_at(*save_settings_at_);
    }
    if (const auto retry = files_.next_retry()) {
        painter.redraw_at(*retry);
    }
    if (const auto next_try = audio_.next_try()) {
        painter.redraw_at(*next_try);
    }
    if (is_online_ || was_busy_ || shell_.executor().busy() || audio_.is_trying()) {
        painter.redraw_at(input_.now + look_for_answers);
    }
    return painter.next_frame();
}

void Frontend::start_audio() {
    audio_started_ = true;
    apply_settings();
}

void Frontend::follow_settings() {
    if (applied_ != files_.settings()) {
        applied_ = files_.settings();
        // A page can be reloaded at any moment, and gets no time to save then.
        save_settings_at_ = input_.now + (shell_.browser() != nullptr ? 0 : pause_before_saving);
        apply_settings();
    }
}

void Frontend::apply_settings() {
    using store::Renderer;
    const auto gpu = applied_.renderer == Renderer::automatic
                         ? std::nullopt
                         : std::optional(applied_.renderer == Renderer::gpu);
    window_.configure({gpu, applied_.vsync, applied_.fullscreen});
    view::set_language(applied_.language == 0 ? platform::system_language()
                                              : languages.at(applied_.language - 1));
    view::set_wording(wording_for(applied_, shell_.using_touch()));
    if (audio_started_) {
        audio_.open(applied_.audio_buffer, input_.now);
        audio_.set_volumes(applied_.music_volume, applied_.effects_volume);
    }
}

void Frontend::hear_files() {
    for (const store::Notice& notice : files_.take_notices()) {
        notices_.report(notice_text({notice.kind, shell_.explain(notice.detail)}), notice.detail);
    }
}

int Frontend::finish() {
    shell_.quit();
    remember_window_size();
    files_.finish();
    hear_files();
    // A script that started us must hear that it has no recording.
    return files_.games().saves().any_failed(store::Notice::Kind::not_recorded) ? 2 : 0;
}

} // namespace ochimono::ui
