// What the page can ask of the game. `Game` in assets/web/types.d.ts is the other side of this file.
#include "ochimono/app/app.hpp"
#include "ochimono/app/verify.hpp"
#include "ochimono/os/web/page.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/online/screens.hpp"

#include <emscripten/bind.h>

#include <cstdlib>
#include <map>

namespace {

using namespace ochimono;
using emscripten::val;
using os::page;
using view::tr;
using Type = platform::DeviceEvent::Type;

std::unique_ptr<app::App> running;

ui::Shell& shell() {
    return running->frontend().shell();
}

// The player can leave fullscreen without the game, and the browser can refuse it.
void follow_fullscreen(ui::Shell& owner) {
    store::Settings settings = owner.settings();
    settings.fullscreen = page().call<bool>("isFullscreen");
    owner.change_settings(settings);
}

// Searches take turns with the saves, so one that is running cannot hold this up for long.
void save_now() {
    shell().files().save();
    shell().executor().run_slices(std::chrono::milliseconds(100));
}

void prepare(ui::Shell& owner) {
    owner.set_browser(
        {.pick_replay = [] { page().call<void>("pickFile", std::string(".json")); },
         .pick_skin = [] { page().call<void>("pickFile", std::string(".png")); },
         .pick_files = [] { page().call<void>("pickFile", std::string(".ttr,.ttrm,.zip,.txt,.json")); },
         .download = [](const std::string& path) { page().call<void>("download", path); },
         .address = page().call<std::string>("pageAddress"),
         .holds_rooms = page().call<bool>("serverHoldsRooms"),
         .show_room = [](const std::string& link) { page().call<void>("showRoom", link); },
         .keep_history = [](int screens) { page().call<void>("keepHistory", screens); }});
    follow_fullscreen(owner);
}

void start(const std::string& folder) {
    setenv("OCHIMONO_NO_THREADS", "1", 1);
    os::use_browser_disk();
    running = std::make_unique<app::App>(folder, prepare);
}

void stop() {
    running->finish();
    running.reset();
}

void redraw() {
    running->hear({.type = Type::redraw, .time = platform::milliseconds()});
}

void hear(const val& heard) {
    static const std::map<std::string, Type> types{
        {"press", Type::press},
        {"release", Type::release},
        {"text", Type::text},
        {"composition", Type::composition},
        {"pointer_move", Type::pointer_move},
        {"pointer_press", Type::pointer_press},
        {"pointer_release", Type::pointer_release},
        {"finger_down", Type::finger_down},
        {"finger_move", Type::finger_move},
        {"finger_up", Type::finger_up},
        {"finger_cancel", Type::finger_cancel},
        {"back", Type::back},
        {"wheel", Type::wheel},
        {"file_dropped", Type::file_dropped},
        {"focus_lost", Type::focus_lost},
        {"focus_gained", Type::focus_gained},
        {"redraw", Type::redraw},
    };
    platform::DeviceEvent event{.type = types.at(heard["type"].as<std::string>()),
                                .time = static_cast<Tick>(heard["time"].as<double>()),
                                .name = heard["name"].as<std::string>(),
                                .alt = heard["alt"].as<bool>(),
                                .left_ctrl = heard["leftCtrl"].as<bool>(),
                                .right_ctrl = heard["rightCtrl"].as<bool>(),
                                .x = heard["x"].as<float>(),
                                .y = heard["y"].as<float>(),
                                .finger = heard["finger"].as<int>()};
    event.ctrl = event.left_ctrl || event.right_ctrl;
    const bool is_key = event.type == Type::press || event.type == Type::release;
    if (!is_key || platform::proper_button_name(event.name)) { // Others could not be saved as a binding.
        running->hear(event);
    }
}

void learn_key(const std::string& name, unsigned character) {
    platform::learn_key(name, static_cast<char32_t>(character));
}

void report(const std::string& problem, const std::string& file) {
    if (problem == "storage refused") {
        shell().report(
            tr("This browser refuses storage, so nothing is kept once the tab closes. Files, in Settings, "
               "can export your data."));
    } else if (problem == "storage full") {
        shell().report(tr("The browser's storage is full or gone, so new games are not being kept. Files, in "
                          "Settings, can export them."));
    } else {
        shell().report(tr("{}: the browser cannot read this file.", file));
    }
    redraw();
}

void stored(bool succeeded) {
    os::browser_has_stored(succeeded);
    redraw();
}

// Prints what `ochimono verify` does, and then its checksum.
int verify(const std::string& path) {
    return std::max(app::verify(path, {}), app::verify(path, {.checksum = true}));
}

val texts() {
    val all = val::array();
    for (const auto& [text, middle] : running->texts()) {
        val entry = val::object();
        entry.set("text", text);
        entry.set("x", middle.x);
        entry.set("y", middle.y);
        all.call<void>("push", entry);
    }
    return all;
}

} // namespace

EMSCRIPTEN_BINDINGS(ochimono) {
    using emscripten::function;
    function("start", start);
    function("stop", stop);
    function("hear", hear);
    function(
        "expectTouch", +[] {
            running->frontend().lay_out_for_touch(page().call<float>("pixelRatio"));
            redraw();
        });
    function("learnKey", learn_key);
    function("frame", +[] { running->frame(0); });
    function("work", +[](int time) { shell().executor().run_slices(std::chrono::milliseconds(time)); });
    function("hasWork", +[] { return shell().executor().needs_slices(); });
    function("saveNow", save_now);
    function("openRoom", +[](const std::string& link) { ui::open_room(shell(), link); });
    function("askToHost", +[] { ui::ask_to_host(shell()); });
    function(
        "fullscreenChanged", +[] {
            follow_fullscreen(shell());
            redraw();
        });
    function("report", report);
    function("stored", stored);
    function("verify", verify);
    function("texts", texts);
}
