#include "ochimono/platform/audio.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

#include <SDL.h>

using namespace ochimono;
using Type = platform::DeviceEvent::Type;
using Heard = std::vector<std::string>;

namespace {

/// A game with one of SDL's virtual pads.
class PadRig {
  public:
    PadRig() {
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        platform::Devices::start_pads();
    }

    void plug_in(Sint16 resting_x = 0) {
        index_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX, 0);
        pad_ = SDL_JoystickOpen(index_);
        stick(resting_x);
    }

    Heard unplug() {
        SDL_JoystickDetachVirtual(index_);
        return listen();
    }

    Heard button(SDL_GameControllerButton which, bool down) {
        SDL_JoystickSetVirtualButton(pad_, which, down ? SDL_PRESSED : SDL_RELEASED);
        return listen();
    }

    void tap(std::initializer_list<SDL_GameControllerButton> buttons) {
        for (const auto which : buttons) {
            button(which, true);
            button(which, false);
        }
    }

    Heard stick(Sint16 x) {
        SDL_JoystickSetVirtualAxis(pad_, SDL_CONTROLLER_AXIS_LEFTX, x);
        return listen();
    }

    /// Passes on what has happened, and gives the presses and releases among it.
    Heard listen() {
        Heard heard;
        for (int round = 0; round < 2; ++round) {
            for (const platform::DeviceEvent& event : devices_.wait(0)) {
                game.send(event);
                if (event.type == Type::press || event.type == Type::release) {
                    heard.push_back((event.type == Type::press ? "+" : "-") + event.name);
                }
            }
        }
        game.wait(20);
        return heard;
    }

    [[nodiscard]] Tick longest_wait() { return devices_.longest_wait(game.frontend().in_play()); }

    test::Driver game;

  private:
    platform::Devices devices_{game.window()};
    int index_ = 0;
    SDL_Joystick* pad_ = nullptr;
};

constexpr auto pad_a = SDL_CONTROLLER_BUTTON_A;

} // namespace

TEST_CASE("a stick that wavers round its threshold presses once") {
    PadRig rig;
    rig.plug_in();
    CHECK(rig.stick(17'000).empty());
    CHECK(rig.stick(19'000) == Heard{"+Pad Stick Right"});
    for (const Sint16 x : {17'000, 19'000, 15'000, 20'000}) {
        CHECK(rig.stick(x).empty());
    }
    CHECK(rig.stick(0) == Heard{"-Pad Stick Right"});
}

TEST_CASE("an axis that rests off centre is not a press") {
    PadRig rig;
    rig.plug_in(-25'000);
    CHECK(rig.stick(-27'000).empty());
    CHECK(rig.stick(0).empty());
    CHECK(rig.stick(-27'000) == Heard{"+Pad Stick Left"});
}

TEST_CASE("unplugging a pad pauses and lets go, and plugging it in again works") {
    PadRig rig;
    rig.plug_in();
    rig.tap({pad_a, pad_a});
    rig.game.wait(2000);
    CHECK(rig.game.shows("Lines"));
    rig.button(SDL_CONTROLLER_BUTTON_DPAD_LEFT, true);
    CHECK(rig.unplug() == Heard{"-Pad Left"});
    CHECK(rig.game.shows("Paused"));
    rig.plug_in();
    rig.tap({pad_a});
    CHECK_FALSE(rig.game.shows("Paused"));
}

TEST_CASE("a pad is read every millisecond only in play") {
    PadRig rig;
    CHECK(rig.longest_wait() == 250);
    rig.plug_in();
    CHECK(rig.longest_wait() == 20);
    rig.game.play("sprint");
    CHECK(rig.longest_wait() == 1);
    rig.unplug();
    CHECK(rig.longest_wait() == 250);
}

TEST_CASE("a pad alone reaches the settings and comes back") {
    PadRig rig;
    rig.plug_in();
    rig.tap({SDL_CONTROLLER_BUTTON_DPAD_UP, pad_a, pad_a});
    CHECK(rig.game.shows("Controls for"));
    rig.tap({SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_B});
    CHECK(rig.game.shows("Quit"));
}

TEST_CASE("text input is off, so an input method takes no key") {
    const test::Driver game;
    CHECK(SDL_IsTextInputActive() == SDL_FALSE);
}

TEST_CASE("a composition is heard whole, however long") {
    PadRig rig;
    platform::Devices devices(rig.game.window());
    devices.wait(0);
    SDL_StartTextInput();
    const std::string reading = "おちものぱずるげーむがすき";
    SDL_Event event{.editExt = {.type = SDL_TEXTEDITING_EXT,
                                .timestamp = 0,
                                .windowID = 0,
                                .text = SDL_strdup(reading.c_str()),
                                .start = 0,
                                .length = 0}};
    SDL_PushEvent(&event);
    const auto heard = devices.wait(0);
    REQUIRE(heard.size() == 1);
    CHECK(heard[0].type == Type::composition);
    CHECK(heard[0].name == reading);
}

TEST_CASE("with no audio device the game plays on") {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "no such driver", SDL_HINT_OVERRIDE);
    test::Driver game;
    game.frontend().start_audio();
    game.play("sprint");
    game.tap("Space");
    CHECK(game.session().match().well()->pieces == 1);
    CHECK(game.frontend().notices().waiting().empty());
}

TEST_CASE("drawing only what changed gives the same pixels as drawing it all, and survives a lost device") {
    PadRig rig;
    rig.game.play("drops");
    for (int frame = 0; frame < 60; ++frame) {
        rig.game.tap(frame % 3 == 0 ? "Space" : "Right");
        rig.game.wait(20);
        rig.game.frontend().draw();
        rig.game.window().canvas().present();
    }
    const auto patched = rig.game.window().pixels();
    SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
    rig.game.window().canvas().forget();
    SDL_PushEvent(&reset);
    platform::Devices(rig.game.window()).wait(0);
    rig.game.frontend().draw();
    CHECK(rig.game.window().canvas().present());
    CHECK((rig.game.window().pixels() == patched));

    rig.game.frontend().draw();
    CHECK_FALSE(rig.game.window().canvas().present());
}
