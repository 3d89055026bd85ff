#include "ochimono/view/words.hpp"

#include "error_phrases.hpp"
#include "ochimono/platform/system.hpp"

#include <toml++/toml.h>

#include <map>
#include <set>

namespace ochimono::view {
namespace {

using Forms = std::map<std::string, std::string, std::less<>>; // by the name of a plural form

struct Dictionary {
    const Language* language = nullptr;
    std::map<std::string, Forms, std::less<>> phrases;
    Wording wording = Wording::keys;
    ErrorPhrases errors;
    std::set<std::string, std::less<>> missed;
};

Dictionary& dictionary() {
    static Dictionary instance;
    return instance;
}

Forms forms_of(const toml::node& phrase) {
    if (const toml::table* table = phrase.as_table()) {
        Forms forms;
        for (const auto& [form, text] : *table) {
            forms.emplace(form.str(), text.value_or(std::string()));
        }
        return forms;
    }
    return {{"other", phrase.value_or(std::string())}};
}

void read_phrases(const std::string& path, Dictionary& words) {
    try {
        for (const auto& [english, phrase] : toml::parse_file(path)) {
            if (path.ends_with("errors.toml")) {
                words.errors.add(std::string(english.str()), phrase.value_or(std::string()));
            } else if (!words.phrases.emplace(english.str(), forms_of(phrase)).second) {
                throw std::runtime_error(
                    fmt::format("{}: \"{}\" is in another file too", path, english.str()));
            }
        }
    } catch (const toml::parse_error& error) {
        throw std::runtime_error(
            fmt::format("{}: line {}: {}", path, error.source().begin.line, error.description()));
    }
}

auto find_phrase(const Dictionary& words, std::string_view english) {
    for (const auto& [wording, context] :
         {std::pair{Wording::gestures, "by gesture"}, {Wording::touch, "by touch"}}) {
        if (words.wording >= wording) {
            if (const auto found = words.phrases.find(fmt::format("{}|{}", context, english));
                found != words.phrases.end()) {
                return found;
            }
        }
    }
    return words.phrases.find(english);
}

} // namespace

void set_wording(Wording wording) {
    dictionary().wording = wording;
}

void set_language(const Language& language) {
    Dictionary& words = dictionary();
    if (words.language != &language) {
        words.phrases.clear();
        words.errors = {};
        for (const std::string& name : platform::asset_names(fmt::format("text/{}/", language.code))) {
            read_phrases(platform::asset_path(name), words);
        }
        words.language = &language;
    }
}

std::string translate(std::string_view english, std::optional<std::int64_t> count) {
    Dictionary& words = dictionary();
    if (const auto phrase = find_phrase(words, english); phrase != words.phrases.end()) {
        const Forms& forms = phrase->second;
        for (const std::string_view name :
             {count ? words.language->plural_form(*count) : std::string_view(), std::string_view("other")}) {
            if (const auto form = forms.find(name); form != forms.end()) {
                return form->second;
            }
        }
    } else if (words.language != nullptr && words.language != languages.data() && !english.empty()) {
        words.missed.emplace(english);
    }
    const std::size_t bar = english.find('|');
    return std::string(bar == std::string_view::npos ? english : english.substr(bar + 1));
}

std::string translate_error(std::string_view message) {
    return dictionary().errors.translate(message);
}

std::vector<std::string> untranslated() {
    return {dictionary().missed.begin(), dictionary().missed.end()};
}

} // namespace ochimono::view
