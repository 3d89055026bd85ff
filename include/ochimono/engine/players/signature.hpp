#pragma once

#include <cstdint>

namespace ochimono::engine {

/// Any change in how the bot thinks shows in these.
struct Signature {
    std::int64_t nodes = 0;
    std::int64_t scores = 0; ///< of the moves played, summed

    bool operator==(const Signature&) const = default;
};

/// From a short game for each aim.
Signature bot_signature();

} // namespace ochimono::engine
