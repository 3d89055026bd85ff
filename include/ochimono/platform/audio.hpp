#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace ochimono::platform {

/// Effects and music. Until `open`, or if there is no device, every call does nothing.
class Audio {
  public:
    Audio();
    ~Audio();
    Audio(const Audio&) = delete;
    Audio& operator=(const Audio&) = delete;

    /// Opens the device, or opens it again if the buffer has changed.
    void open(int buffer_samples);

    /// In percent.
    void set_volumes(int music, int effects);

    /// Plays `sound/NAME.wav`.
    void play(std::string_view name);

    /// Loops `music/NAME.ogg`, or its tense arrangement, which carries on from the same bar. No name pauses
    /// it.
    void loop(std::string_view name, bool tense);

  private:
    struct Device;
    std::unique_ptr<Device> device_;
    int buffer_samples_ = 0;
};

} // namespace ochimono::platform
