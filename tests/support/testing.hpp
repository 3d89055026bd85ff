#pragma once

// All of either version, so that a test which builds with one builds with the other.
#if OCHIMONO_CATCH_MAJOR >= 3
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif
