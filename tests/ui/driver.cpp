#include "ui/driver.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/os/files.hpp"
#include "ochimono/ui/kit/game_screen.hpp"
#include "ochimono/ui/play/play_screen.hpp"
#include "support/testing.hpp"

#include <bit>
#include <cstdlib>
#include <filesystem>
#include <sstream>

namespace ochimono::test {
namespace {

using Type = platform::DeviceEvent::Type;
using view::Box;

bool overlap(Box a, Box b) {
    return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

std::vector<char32_t> characters_of(std::string_view utf8) {
    std::vector<char32_t> characters;
    for (const unsigned char byte : utf8) {
        if ((byte & 0xC0) == 0x80) {
            characters.back() = characters.back() << 6 | (byte & 0x3F);
        } else {
            characters.push_back(byte & 0x7F >> std::countl_one(byte));
        }
    }
    return characters;
}

} // namespace

Driver::Driver(const std::string& settings, platform::WindowSize size)
    : window_(platform::Window::Presence::unseen, size) {
    setenv("LC_ALL", "C", 1);
    if (!settings.empty()) {
        os::write_file(folder_ / "settings.toml", settings);
    }
    relaunch();
}

void Driver::relaunch() {
    frontend_.reset();
    frontend_.emplace(window_, executor_, os::Folders::locate(folder_.path()), now_);
    wait(1);
}

void Driver::relaunch_after_kill() {
    namespace fs = std::filesystem;
    settle();
    const ScratchFolder as_killed;
    fs::copy(folder_.path(), as_killed.path(), fs::copy_options::recursive);
    frontend_.reset();
    fs::remove_all(folder_.path());
    fs::copy(as_killed.path(), folder_.path(), fs::copy_options::recursive);
    relaunch();
}

void Driver::send(platform::DeviceEvent event) {
    event.time = now_;
    frontend_->handle(event);
}

void Driver::press(const std::string& button) {
    send({.type = Type::press, .name = button, .pad = store::is_pad_button(button) ? 0 : -1});
}

void Driver::release(const std::string& button) {
    send({.type = Type::release, .name = button, .pad = store::is_pad_button(button) ? 0 : -1});
}

void Driver::tap(const std::string& buttons) {
    std::istringstream names(buttons);
    for (std::string name; std::getline(names >> std::ws, name, ',');) {
        press(name);
        release(name);
        wait(20);
        settle_saves();
    }
}

view::Vec Driver::pixel_of(const std::string& label) {
    const auto all = texts();
    const auto found = std::ranges::find(all, view::tr(label), &view::DrawnText::text);
    if (found == all.end()) {
        throw std::runtime_error("the screen does not show " + label);
    }
    return frontend_->viewport().to_pixels(found->box.centre());
}

void Driver::open_online() {
    click("Versus");
    click("Online");
}

void Driver::phone(int width, int height) {
    window_.resize({width, height});
    frontend_->lay_out_for_touch(1);
    frontend_->draw();
    window_.canvas().present();
}

void Driver::finger(Type type, int id, float x, float y) {
    send({.type = type, .x = x, .y = y, .finger = id});
}

void Driver::touch(const std::string& label) {
    const view::Vec at = pixel_of(label);
    finger(Type::finger_down, 0, at.x, at.y);
    finger(Type::finger_up, 0, at.x, at.y);
    wait(20);
    settle_saves();
}

void Driver::point_at(const std::string& label) {
    const view::Vec at = pixel_of(label);
    send({.type = Type::pointer_move, .x = at.x, .y = at.y});
}

void Driver::click(const std::string& label) {
    const view::Vec at = pixel_of(label);
    for (const Type type : {Type::pointer_press, Type::pointer_release}) {
        send({.type = type, .name = "Mouse Left", .x = at.x, .y = at.y});
    }
    wait(20);
    settle_saves();
}

void Driver::wait(Tick time, Tick frame) {
    for (const Tick end = now_ + time; now_ < end;) {
        now_ = std::min(now_ + frame, end);
        executor_.run_slices(std::chrono::milliseconds(1));
        executor_.finish(&shell().screens()); // No test should have to guess how long a screen takes to open.
        frontend_->update(now_);
    }
}

void Driver::settle() {
    for (int round = 0; round < 4; ++round) {
        executor_.finish_all();
        frontend_->update(now_);
    }
}

// Searches are left running, so that a test can meet a screen that is still thinking.
void Driver::settle_saves() {
    executor_.finish(&shell().files());
    executor_.finish(&shell().files().games());
    frontend_->update(now_);
}

void Driver::await(const std::string& english) {
    for (const Tick limit = now_ + one_minute; !shows(english);) {
        if (now_ > limit) {
            throw std::runtime_error("the screen never showed " + english);
        }
    }
}

void Driver::play(std::string_view mode, const game::Setup& setup) {
    ui::GameRequest request = ui::new_game(game::mode_named(mode), setup);
    request.replay.seed = 1;
    shell().screens().open(ui::game_screen(shell(), request));
    session_ = &dynamic_cast<ui::PlayScreen&>(shell().screens().top()).game().session();
    if (session_->mode().opening == game::Opening::any_key) {
        tap("Return");
    }
    while (session_->match().now() == 0) {
        wait(1);
    }
}

std::vector<view::DrawnText> Driver::texts() {
    settle();
    frontend_->draw();
    window_.canvas().present();
    wait(200);
    std::vector<view::DrawnText> log;
    frontend_->draw(&log);
    window_.canvas().present();
    return log;
}

bool Driver::shows(const std::string& english) {
    const std::string wanted = lower_case(view::tr(english));
    return std::ranges::any_of(
        texts(), [&](const view::DrawnText& drawn) { return lower_case(drawn.text) == wanted; });
}

bool Driver::paints(view::Colour colour) {
    return std::ranges::any_of(window_.pixels(),
                               [&](std::uint32_t pixel) { return (pixel & 0xFFFFFF) == colour.rgb; });
}

void Driver::save_picture(const std::string& path) {
    std::string file = fmt::format("P6 {} {} 255\n", window_.canvas().width(), window_.canvas().height());
    const std::vector<std::uint32_t> pixels = window_.pixels();
    const std::size_t header = file.size();
    file.resize(header + 3 * pixels.size());
    // Tests are not optimised, so a call for each pixel would be most of a tour's time.
    const std::uint32_t* pixel = pixels.data();
    for (char *byte = &file[header], *end = byte + 3 * pixels.size(); byte != end; ++pixel) {
        *byte++ = static_cast<char>(*pixel >> 16);
        *byte++ = static_cast<char>(*pixel >> 8);
        *byte++ = static_cast<char>(*pixel);
    }
    os::write_file(path, file);
}

std::vector<std::string> Driver::layout_faults(const std::string& name) {
    const auto all = texts();
    if (const char* shots = std::getenv("OCHIMONO_SHOTS")) {
        save_picture(fmt::format("{}/{}.ppm", shots, name));
    }
    platform::Canvas& canvas = window_.canvas();
    const view::Viewport& fitted = frontend_->viewport();
    const Box screen = fitted.fingertip > 0
                           ? Box{fitted.window.x, fitted.window.y, fitted.touch_bar.right() - fitted.window.x,
                                 fitted.touch_bar.bottom() - fitted.window.y}
                           : fitted.screen;
    const bool overlaid = shell().screens().top().is_overlay();
    std::vector<std::string> faults;
    for (auto drawn = all.begin(); drawn != all.end(); ++drawn) {
        const auto fault = [&](const std::string& what) {
            faults.push_back(fmt::format("{}: \"{}\" {}", name, drawn->text, what));
        };
        if (drawn->text.find("{}") != std::string::npos) {
            fault("lacks its value");
        }
        if (drawn->squeeze < 0.75F) {
            fault("is squeezed");
        }
        if (!screen.contains({drawn->box.x, drawn->box.y}) ||
            !screen.contains({drawn->box.right(), drawn->box.bottom()})) {
            fault("is off the screen");
        }
        if (!std::ranges::all_of(characters_of(drawn->text),
                                 [&](char32_t c) { return canvas.pictures().has_glyph(c); })) {
            fault("has a character that the font lacks");
        }
        for (auto other = all.begin(); other != drawn && !overlaid; ++other) {
            if (overlap(drawn->box, other->box)) {
                fault(fmt::format("is on top of \"{}\"", other->text));
            }
        }
    }
    return faults;
}

namespace {

bool is_second_run() {
#ifdef OCHIMONO_SANITIZED
    return true;
#else
    return os::Executor::usual_threads() == os::Executor::Threads::none;
#endif
}

} // namespace

void in_every_form(const std::function<void(Driver&, const Look&)>& tour) {
    struct Form {
        platform::WindowSize size;
        float touch_scale = 0;
    };
    std::vector<Form> forms{{{640, 480}}, {{1280, 720}}, {{720, 1280}}};
    if (std::getenv("OCHIMONO_PHONES") != nullptr) {
        forms = {{{640, 1136}, 2}, {{780, 1688}, 2}, {{1688, 780}, 2}};
    } else if (std::getenv("OCHIMONO_SHOTS") != nullptr) {
        forms.push_back({{2560, 1440}}); // laid out as 1280 by 720 is
    }
    for (const std::string language : {"en", "ja"}) {
        for (const Form& form : forms) {
            // The plain run has tried every form. One that looks for other faults takes a wide one and a tall
            // one.
            if (is_second_run() && &form != (language == "en" ? &forms.front() : &forms.back())) {
                continue;
            }
            Driver game(fmt::format("look.language = '{}'", language), form.size);
            tour(game, [&](const std::string& name) {
                game.frontend().lay_out_for_touch(form.touch_scale); // The tour itself goes by keys.
                for (const auto& fault :
                     game.layout_faults(fmt::format("{}-{}-{}", name, language, form.size.w))) {
                    FAIL_CHECK(fault);
                }
                game.frontend().lay_out_for_touch(0);
            });
        }
    }
    CAPTURE(view::untranslated());
    CHECK(view::untranslated().empty());
}

} // namespace ochimono::test
