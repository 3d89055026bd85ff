#include "ochimono/platform/audio.hpp"

#include "ochimono/platform/system.hpp"
#include "sdl.hpp"

#include <SDL_mixer.h>
#include <fmt/core.h>

#include <map>

namespace ochimono::platform {

struct Audio::Device {
    Device() = default;
    ~Device() {
        music.reset();
        effects.clear();
        Mix_CloseAudio();
        Mix_Quit();
    }
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    std::map<std::string, Owned<Mix_Chunk, Mix_FreeChunk>, std::less<>> effects;
    Owned<Mix_Music, Mix_FreeMusic> music;
    std::string tune;
    bool tense = false;
};

Audio::Audio() = default;
Audio::~Audio() = default;

void Audio::open(int buffer_samples) {
    if (std::exchange(buffer_samples_, buffer_samples) == buffer_samples) {
        return;
    }
    device_.reset();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0 ||
        Mix_OpenAudioDevice(44'100, AUDIO_S16SYS, 2, buffer_samples, nullptr, 0) != 0) {
        return;
    }
    device_ = std::make_unique<Device>();
    Mix_AllocateChannels(24);
    for (const std::string& name : asset_names("sound/")) {
        device_->effects[name].reset(Mix_LoadWAV(asset_path(name).c_str()));
    }
}

void Audio::set_volumes(int music, int effects) {
    if (device_) {
        Mix_VolumeMusic(music * MIX_MAX_VOLUME / 100);
        Mix_Volume(-1, effects * MIX_MAX_VOLUME / 100);
    }
}

void Audio::play(std::string_view name) {
    if (!device_) {
        return;
    }
    if (const auto& effect = device_->effects[fmt::format("sound/{}.wav", name)]) {
        Mix_PlayChannel(-1, effect.get(), 0);
    }
}

void Audio::loop(std::string_view name, bool tense) {
    if (!device_) {
        return;
    }
    if (name.empty()) {
        Mix_PauseMusic();
        return;
    }
    const bool same_tune = device_->tune == name;
    if (!same_tune || device_->tense != tense) {
        const double position = same_tune && device_->music ? Mix_GetMusicPosition(device_->music.get()) : 0;
        const std::string path = asset_path(fmt::format("music/{}{}.ogg", name, tense ? "-tense" : ""));
        device_->tune = name;
        device_->tense = tense;
        device_->music.reset(Mix_LoadMUS(path.c_str()));
        Mix_FadeInMusicPos(device_->music.get(), -1, same_tune ? 40 : 500, std::max(position, 0.0));
    }
    Mix_ResumeMusic();
}

} // namespace ochimono::platform
