#include "ochimono/platform/audio.hpp"

#include "ochimono/platform/system.hpp"
#include "sdl.hpp"

#include <SDL_mixer.h>
#include <fmt/format.h>

#include <map>

namespace ochimono::platform {
namespace {

// A system's SDL_mixer brings a dozen libraries for other formats, and loading them would be an eighth of the
// launch. So it is not linked, but loaded once the first picture is shown.
#ifdef OCHIMONO_MIXER_LIBRARY
void* mixer_library() {
    static void* const library = SDL_LoadObject(OCHIMONO_MIXER_LIBRARY);
    return library;
}

#define MIXER(function) reinterpret_cast<decltype(&(function))>(SDL_LoadFunction(mixer_library(), #function))

// The newest of the functions used here, since nothing has checked the library's version.
bool has_mixer() {
    return mixer_library() != nullptr && MIXER(Mix_GetMusicPosition) != nullptr;
}
#else
#define MIXER(function) function

bool has_mixer() {
    return true;
}
#endif

void free_effect(Mix_Chunk* effect) {
    MIXER(Mix_FreeChunk)(effect);
}

void free_music(Mix_Music* music) {
    MIXER(Mix_FreeMusic)(music);
}

} // namespace

struct Audio::Device {
    Device() = default;
    ~Device() {
        music.reset();
        effects.clear();
        MIXER(Mix_CloseAudio)();
        MIXER(Mix_Quit)();
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    std::map<std::string, Owned<Mix_Chunk, free_effect>, std::less<>> effects;
    Owned<Mix_Music, free_music> music;
    std::string tune;
    bool tense = false;
};

Audio::Audio(os::Executor& executor) : executor_(executor) {}

Audio::~Audio() {
    executor_.finish(this);
}

void Audio::open(int buffer_samples, Tick now) {
    if (buffer_samples_ == buffer_samples) {
        return;
    }
    executor_.finish(this);
    buffer_samples_ = buffer_samples;
    silent_since_ = last_try_ = now;
    next_try_.reset();
    replace_device();
    take_up_device();
}

// A driver keeps its connection to the server, so it is started afresh too.
void Audio::replace_device() {
    device_.reset();
    SDL_QuitSubSystem(SDL_WasInit(SDL_INIT_AUDIO));
    if (!has_mixer() || SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
        MIXER(Mix_OpenAudioDevice)(44'100, AUDIO_S16SYS, 2, buffer_samples_, nullptr, 0) != 0) {
        return;
    }
    device_ = std::make_unique<Device>();
    MIXER(Mix_AllocateChannels)(24);
    for (const std::string& name : asset_names("sound/")) {
        device_->effects[name].reset(MIXER(Mix_LoadWAV)(asset_path(name).c_str()));
    }
}

void Audio::take_up_device() {
    tried_ = false;
    if (!device_) {
        schedule_try();
        return;
    }
    // Else, while a server is away, SDL would fall back to the sound card itself and lock the server out.
    SDL_SetHint(SDL_HINT_AUDIODRIVER, SDL_GetCurrentAudioDriver());
    set_volumes(music_volume_, effects_volume_);
}

// Each wait is as long as the silence so far, so a machine with no sound at all is soon left in peace.
void Audio::schedule_try() {
    constexpr Tick shortest_wait = 500;
    next_try_ = last_try_ + std::max(shortest_wait, last_try_ - silent_since_);
}

void Audio::lost(Tick now) {
    if (!has_device()) {
        return;
    }
    constexpr Tick proof_of_health = one_second; // A device that keeps failing is one long silence.
    if (now - last_try_ > proof_of_health) {
        silent_since_ = now;
    }
    last_try_ = now;
    schedule_try();
}

void Audio::try_soon(Tick now) {
    if (next_try_) {
        next_try_ = now;
    }
}

void Audio::update(Tick now) {
    if (tried_ && !trying_) {
        take_up_device();
    }
    if (next_try_ && now >= *next_try_) {
        next_try_.reset();
        last_try_ = now;
        trying_ = tried_ = true;
        executor_.post(this, [this] {
            replace_device();
            free_error_text();
            trying_ = false;
        });
    }
}

void Audio::set_volumes(int music, int effects) {
    music_volume_ = music;
    effects_volume_ = effects;
    if (has_device()) {
        MIXER(Mix_VolumeMusic)(music * MIX_MAX_VOLUME / 100);
        MIXER(Mix_Volume)(-1, effects * MIX_MAX_VOLUME / 100);
    }
}

void Audio::play(std::string_view name) {
    if (!has_device()) {
        return;
    }
    if (const auto& effect = device_->effects[fmt::format("sound/{}.wav", name)]) {
        MIXER(Mix_PlayChannel)(-1, effect.get(), 0);
    }
}

void Audio::loop(std::string_view name, bool tense) {
    if (!has_device()) {
        return;
    }
    if (name.empty()) {
        MIXER(Mix_PauseMusic)();
        return;
    }
    const bool same_tune = device_->tune == name;
    if (!same_tune || device_->tense != tense) {
        const double position =
            same_tune && device_->music ? MIXER(Mix_GetMusicPosition)(device_->music.get()) : 0;
        const std::string path = asset_path(fmt::format("music/{}{}.ogg", name, tense ? "-tense" : ""));
        device_->tune = name;
        device_->tense = tense;
        device_->music.reset(MIXER(Mix_LoadMUS)(path.c_str()));
        MIXER(Mix_FadeInMusicPos)(device_->music.get(), -1, same_tune ? 40 : 500, std::max(position, 0.0));
    }
    MIXER(Mix_ResumeMusic)();
}

} // namespace ochimono::platform
