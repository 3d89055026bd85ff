#pragma once

#include <SDL.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

namespace ochimono::platform {

template <auto Free>
struct Freer {
    void operator()(auto* resource) const { Free(resource); }
};

/// Owns something that SDL made.
template <class Resource, auto Free>
using Owned = std::unique_ptr<Resource, Freer<Free>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;

/// Ends a job that may have met an error of SDL's, which frees the text of one only on threads of its own.
inline void free_error_text() {
    SDL_TLSCleanup();
}

[[noreturn]] inline void fail(const std::string& what) {
    throw std::runtime_error(what + ": " + SDL_GetError());
}

template <class Resource>
Resource* checked(Resource* resource, const std::string& what) {
    if (resource == nullptr) {
        fail(what);
    }
    return resource;
}

} // namespace ochimono::platform
