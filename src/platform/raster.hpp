#pragma once

#include "ochimono/platform/image.hpp"
#include "ochimono/platform/pixels.hpp"
#include "sdl.hpp"

#include <string_view>

namespace ochimono::platform {

Surface rasterise_svg(std::string_view markup, int w, int h);
Surface rasterise_art(std::string_view name, Colour colour, int size);
Surface rasterise_scenery(std::string_view name, Colour colour, PixelRect band, int height);
Surface rasterise_square(const Image& strip, int index, int size);
Surface rasterise_disc(int radius, int stroke);
Surface rasterise_backdrop(int w, int h, Colour centre, Colour edge);

} // namespace ochimono::platform
