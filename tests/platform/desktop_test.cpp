#include "ochimono/app/pacing.hpp"
#include "ochimono/platform/system.hpp"
#include "ochimono/ui/records/replay_screen.hpp"
#include "support/testing.hpp"
#include "ui/driver.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

using namespace ochimono;

namespace {

void deliver(test::Driver& game, SDL_Event event) {
    SDL_PushEvent(&event);
    platform::Devices devices(game.window());
    for (int round = 0; round < 2; ++round) {
        for (const platform::DeviceEvent& heard : devices.wait(0)) {
            game.send(heard);
        }
    }
}

void use_audio_driver(const char* name) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, name, SDL_HINT_OVERRIDE);
}

bool music_is_heard(test::Driver& game) {
    game.settle();
    return Mix_QuerySpec(nullptr, nullptr, nullptr) != 0 && Mix_PlayingMusic() != 0;
}

struct Pace {
    int frames = 0;
    std::int64_t longest_frame = 0;
};

/// The second of two seconds with vsync on a display of 59.94 Hz, whose frames take `work` to draw.
Pace pace_with_vsync(std::int64_t work, bool present_waits) {
    constexpr std::int64_t refresh = 16'683;
    app::FramePacer pacer;
    Pace pace;
    for (std::int64_t now = 0; now < 2'000'000;) {
        const std::int64_t start = std::max(now, pacer.next_frame());
        now = present_waits ? ((start + work) / refresh + 1) * refresh : start + work;
        pacer.frame_done(start, now, 0, 60, true);
        if (start >= 1'000'000) {
            pace = {pace.frames + 1, std::max(pace.longest_frame, now - start)};
        }
    }
    return pace;
}

} // namespace

TEST_CASE("waits that end only on a timer's millisecond, as on Windows, keep the display's rate") {
    const int rate = GENERATE(60, 144, 240);
    app::FramePacer pacer;
    int frames = 0;
    for (std::int64_t now = 0; now < 1'000'000; ++frames) {
        const std::int64_t asked = (std::max<std::int64_t>(pacer.next_frame() - now, 0) + 999) / 1000;
        const std::int64_t start = (now / 1000 + asked + 1) * 1000;
        now = start + 700;
        pacer.frame_done(start, now, 0, rate, false);
    }
    CHECK(std::abs(frames - rate) <= 1);
}

TEST_CASE("the screensaver is held off in a game and a replay, and not in a menu or a pause") {
    test::Driver game;
    const auto held_off = [] { return SDL_IsScreenSaverEnabled() == SDL_FALSE; };
    CHECK_FALSE(held_off());
    game.play("sprint");
    game.wait(3000);
    CHECK(held_off());
    game.tap("Space, Escape");
    CHECK_FALSE(held_off());
    game.shell().screens().open(ui::replay_screen(game.shell(), game.session().replay()));
    game.wait(20);
    CHECK(held_off());
    game.tap("Space");
    CHECK_FALSE(held_off());
}

TEST_CASE("sound comes when a device does, at the volume that was set") {
    test::Driver game("sound.music = 50");
    use_audio_driver("no such driver");
    game.frontend().start_audio();
    game.wait(600);
    CHECK_FALSE(music_is_heard(game));
    use_audio_driver("dummy");
    game.wait(2000);
    CHECK(music_is_heard(game));
    CHECK(Mix_VolumeMusic(-1) == MIX_MAX_VOLUME / 2);
}

TEST_CASE("sound returns after its device was lost, and coming back to the window hastens it") {
    test::Driver game;
    use_audio_driver("dummy");
    game.frontend().start_audio();
    REQUIRE(music_is_heard(game));
    use_audio_driver("no such driver");
    SDL_Event removal{};
    removal.type = SDL_AUDIODEVICEREMOVED;
    removal.adevice.which = 2;
    deliver(game, removal);
    game.wait(600);
    CHECK_FALSE(music_is_heard(game));
    use_audio_driver("dummy");
    game.send({platform::DeviceEvent::Type::focus_gained});
    CHECK(music_is_heard(game));
}

TEST_CASE("a machine with no sound is asked only a few times in an hour") {
    const platform::Window window(platform::Window::Presence::unseen, {});
    use_audio_driver("no such driver");
    os::Executor executor;
    platform::Audio audio(executor);
    audio.open(512, 0);
    int tries = 0;
    for (Tick now = 0; now < 60 * one_minute && tries < 100; ++tries) {
        now = audio.next_try().value();
        audio.update(now);
        executor.finish_all();
        audio.update(now);
    }
    CHECK(tries == 14);
}

TEST_CASE("LANGUAGE ranks first, except in the C locale") {
    const auto japanese = [](const char* language, const char* all, const char* lang) {
        SDL_setenv("LANGUAGE", language, 1);
        SDL_setenv("LC_ALL", all, 1);
        SDL_setenv("LC_MESSAGES", "", 1);
        SDL_setenv("LANG", lang, 1);
        return platform::system_language().code == "ja";
    };
    CHECK(japanese("ja", "", "en_US.UTF-8"));
    CHECK(japanese("fr:ja_JP:en", "en_US.UTF-8", ""));
    CHECK(japanese("", "", "ja_JP.UTF-8"));
    CHECK(japanese("fr", "ja_JP.UTF-8", "en_US.UTF-8"));
    CHECK_FALSE(japanese("en:ja", "", "ja_JP.UTF-8"));
    CHECK_FALSE(japanese("jam", "", "en_US.UTF-8"));
    CHECK_FALSE(japanese("ja", "", ""));
    CHECK_FALSE(japanese("ja", "", "C.UTF-8"));
    CHECK_FALSE(japanese("ja", "POSIX", "ja_JP.UTF-8"));
    CHECK_FALSE(japanese("ja", "C", "ja_JP.UTF-8"));
}

TEST_CASE("with vsync, frames keep the display's rate whether or not presenting waits for it") {
    for (const std::int64_t work : {5000, 10'000, 15'000}) {
        const Pace pace = pace_with_vsync(work, false);
        CHECK(pace.frames >= 59);
        CHECK(pace.frames <= 61);
    }
    const Pace pace = pace_with_vsync(1000, true);
    CHECK(pace.frames >= 59);
    CHECK(pace.longest_frame < 4100); // Keys go unread for no longer.
}

TEST_CASE("a sideways wheel is not heard") {
    test::Driver game;
    platform::Devices devices(game.window());
    const auto notches_heard = [&](int x, int y) {
        SDL_Event event{};
        event.type = SDL_MOUSEWHEEL;
        event.wheel.x = x;
        event.wheel.y = y;
        SDL_PushEvent(&event);
        return std::ranges::count(devices.wait(0), platform::DeviceEvent::Type::wheel,
                                  &platform::DeviceEvent::type);
    };
    CHECK(notches_heard(1, 0) == 0);
    CHECK(notches_heard(0, -1) == 1);
}

TEST_CASE("a mouse that the window opens under is not heard until it moves") {
    test::Driver game;
    platform::Devices devices(game.window());
    const auto moves_heard = [&](int x) {
        SDL_Event event{};
        event.type = SDL_MOUSEMOTION;
        event.motion.x = x;
        SDL_PushEvent(&event);
        return std::ranges::count(devices.wait(0), platform::DeviceEvent::Type::pointer_move,
                                  &platform::DeviceEvent::type);
    };
    CHECK(moves_heard(100) == 0);
    CHECK(moves_heard(101) == 1);
}

TEST_CASE("the window's size is remembered once the player has changed it") {
    test::Driver game;
    game.wait(1000);
    game.relaunch();
    CHECK(game.shell().files().choices().text("window.width").empty());
    game.window().resize({800, 600});
    game.wait(1000);
    game.relaunch();
    CHECK(game.shell().files().choices().number("window.width", 0) == 800);
    CHECK(game.shell().files().choices().number("window.height", 0) == 600);
}
