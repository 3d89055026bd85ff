#include "ochimono/platform/system.hpp"

#include "asset_list.hpp"
#include "sdl.hpp"

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <sstream>

namespace ochimono::platform {
namespace {

namespace fs = std::filesystem;

// On Windows a path would not take plain chars for UTF-8.
fs::path path_of(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

// Beside the program in a build folder, and in ../share once installed.
fs::path find_assets() {
    const Owned<char, SDL_free> base(checked(SDL_GetBasePath(), "cannot find the program's folder"));
    const fs::path beside = path_of(base.get()) / "assets";
    const fs::path shared = (path_of(base.get()) / "../share/ochimono").lexically_normal();
    return fs::is_directory(beside) || !fs::is_directory(shared) ? beside : shared;
}

std::string first_variable(std::initializer_list<const char*> names) {
    for (const char* name : names) {
        if (const char* value = SDL_getenv(name); value != nullptr && *value != '\0') {
            return value;
        }
    }
    return "";
}

// "ja" of "ja_JP.UTF-8".
std::string_view language_of(std::string_view locale) {
    return locale.substr(0, locale.find_first_of("_-.@"));
}

bool is_c_locale(std::string_view locale) {
    return locale.empty() || language_of(locale) == "C" || locale == "POSIX";
}

// Colons part the `locales`.
const Language& first_known(const std::string& locales) {
    std::istringstream list(locales);
    for (std::string locale; std::getline(list, locale, ':') && language_of(locale) != "C";) {
        if (const auto known = std::ranges::find(languages, language_of(locale), &Language::code);
            known != languages.end()) {
            return *known;
        }
    }
    return languages.front();
}

} // namespace

std::int64_t microseconds() {
    using namespace std::chrono;
    return duration_cast<std::chrono::microseconds>(steady_clock::now().time_since_epoch()).count();
}

std::string asset_path(std::string_view name) {
    static const fs::path folder = find_assets();
    const std::u8string path = (folder / path_of(name)).make_preferred().u8string();
    return {path.begin(), path.end()};
}

std::vector<std::string> asset_names(std::string_view prefix) {
    std::vector<std::string> names;
    for (const std::string_view name : asset_list) {
        if (name.starts_with(prefix)) {
            names.emplace_back(name);
        }
    }
    return names;
}

void require_assets() {
    for (const std::string_view name : asset_list) {
        if (!fs::exists(path_of(asset_path(name)))) {
            throw std::runtime_error(
                asset_path(name) +
                ": this part of the game is missing; unpack the whole package, or install it again");
        }
    }
}

const Language& system_language() {
    // SDL puts LANG before LANGUAGE and reads no other variable, so it is asked only where none is set.
    const std::string locale_name = first_variable({"LC_ALL", "LC_MESSAGES", "LANG"});
    const std::string wishes = first_variable({"LANGUAGE"});
    if (!locale_name.empty() || !wishes.empty()) {
        return first_known(is_c_locale(locale_name) ? "" : wishes + ":" + locale_name);
    }
    std::string preferred;
    const Owned<SDL_Locale, SDL_free> locales(SDL_GetPreferredLocales());
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        preferred += std::string(locale->language) + ":";
    }
    return first_known(preferred);
}

void open_in_browser(const std::string& address) {
    SDL_OpenURL(address.c_str());
}

} // namespace ochimono::platform
