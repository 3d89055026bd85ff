#include "ochimono/view/words.hpp"

#include "ochimono/platform/system.hpp"

#include <toml++/toml.h>

#include <map>
#include <set>

namespace ochimono::view {
namespace {

struct Dictionary {
    std::map<std::string, std::string, std::less<>> phrases; // empty in English
    std::set<std::string, std::less<>> missed;
};

Dictionary& dictionary() {
    static Dictionary instance;
    return instance;
}

} // namespace

void speak_japanese(bool japanese) {
    auto& phrases = dictionary().phrases;
    if (!japanese) {
        phrases.clear();
    } else if (phrases.empty()) {
        for (const std::string& name : platform::asset_names("text/ja/")) {
            const std::string path = platform::asset_path(name);
            try {
                for (const auto& entry : toml::parse_file(path)) {
                    phrases.emplace(entry.first.str(), entry.second.value_or(std::string()));
                }
            } catch (const toml::parse_error& error) {
                throw std::runtime_error(
                    fmt::format("{}: line {}: {}", path, error.source().begin.line, error.description()));
            }
        }
    }
}

std::string tr(std::string_view english) {
    Dictionary& words = dictionary();
    if (const auto found = words.phrases.find(english); found != words.phrases.end()) {
        return found->second;
    }
    if (!words.phrases.empty() && !english.empty()) {
        words.missed.emplace(english);
    }
    return std::string(english);
}

std::vector<std::string> untranslated() {
    return {dictionary().missed.begin(), dictionary().missed.end()};
}

} // namespace ochimono::view
