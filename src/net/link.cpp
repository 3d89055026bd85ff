#include "ochimono/net/link.hpp"

#include "ochimono/core/text.hpp"
#include "ochimono/core/unicode.hpp"
#include "ochimono/game/pasted_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <vector>

namespace ochimono::net {
namespace {

// Crockford's base 32, which leaves out the letters that look like digits.
constexpr std::string_view code_letters = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::size_t code_length = 16;
constexpr std::size_t secret_length = 32;
constexpr std::size_t host_key_length = 24; // hexadecimal digits
constexpr std::size_t longest_paste = 2000;
constexpr std::size_t longest_server = 200;
constexpr std::string_view room_mark = "#room=";
constexpr std::string_view tracker_mark = "&via=";

constexpr std::string_view host_letters = "abcdefghijklmnopqrstuvwxyz0123456789.-_";
constexpr std::string_view ipv6_letters = "0123456789abcdef:.";
constexpr std::string_view folder_letters = "abcdefghijklmnopqrstuvwxyz0123456789.-_~%+/";

bool is_made_of(std::string_view text, std::string_view letters) {
    return !text.empty() && text.find_first_not_of(letters) == std::string_view::npos;
}

std::string random_letters(std::size_t length, const Random& random) {
    std::string letters(length, ' ');
    std::ranges::generate(letters, [&] { return code_letters[random() % code_letters.size()]; });
    return letters;
}

/// Anything but ASCII, such as a Japanese sentence, separates words as a space does.
/// Full-width letters count as their ASCII forms.
std::vector<std::string> pasted_words(std::string_view text) {
    constexpr char32_t full_width_offset = U'\uFF01' - U'!';
    std::vector<std::string> words(1);
    for (char32_t code : code_points(game::plain_text(text, game::PercentEscapes::kept))) {
        code -= code >= U'\uFF01' && code <= U'\uFF5E' ? full_width_offset : 0;
        if (code > U' ' && code <= U'~' &&
            std::u32string_view(U"\"'`<>(),*").find(code) == std::string::npos) {
            words.back() += static_cast<char>(code);
        } else if (!words.back().empty()) {
            words.emplace_back();
        }
    }
    for (std::string& word : words) {
        const bool ends_with_address =
            word.find(':') > word.find('[') && word.find('/', word.find('[')) == std::string::npos;
        word.erase(word.find_last_not_of(ends_with_address ? ".;:!?" : ".;:!?]}") + 1);
    }
    std::erase(words, "");
    return words;
}

/// The word with a room's code, or failing that the one that looks most like an address.
std::string address_in(std::string_view text) {
    if (text.size() > longest_paste) {
        throw BadInput("That is too long to be a link.");
    }
    const std::vector<std::string> words = pasted_words(text);
    if (words.empty()) {
        throw BadInput("The link is empty.");
    }
    return std::ranges::max(words, {}, [](const std::string& word) {
        return (code_in_path(word) || lower_case(word).find(room_mark) != std::string::npos ? 4 : 0) +
               (word.find("://") != std::string::npos ? 2 : 0) +
               (word.find_first_of(".:/") != std::string::npos ? 1 : 0);
    });
}

/// Takes the scheme off the front, and says whether it is a secure one.
bool take_scheme(std::string_view& address) {
    const std::size_t end = address.find("://");
    if (end == std::string_view::npos) {
        return false;
    }
    const std::string scheme = lower_case(address.substr(0, end));
    address.remove_prefix(end + 3);
    if (scheme.ends_with("https") || scheme == "wss") {
        return true;
    }
    if (!scheme.ends_with("http") && scheme != "ws") {
        throw BadInput("A link begins with http:// or https://.");
    }
    return false;
}

void read_authority(const std::string& authority, Link& link) {
    const bool bracketed = authority.starts_with('[');
    const std::size_t host_end = bracketed ? authority.find(']') : authority.find(':');
    link.host = bracketed ? authority.substr(1, host_end - 1) : authority.substr(0, host_end);
    if (!is_made_of(link.host, bracketed ? ipv6_letters : host_letters) ||
        (bracketed && host_end == std::string::npos)) {
        throw BadInput("The link does not name a server.");
    }
    link.port = link.secure ? 443 : 80;
    const std::string_view rest =
        std::string_view(authority).substr(std::min(authority.size(), host_end + (bracketed ? 1 : 0)));
    if (!rest.empty()) {
        const char* last = rest.data() + rest.size();
        const auto [end, error] = std::from_chars(rest.data() + 1, last, link.port);
        if (rest.front() != ':' || error != std::errc{} || end != last || link.port < 1 ||
            link.port > 65535) {
            throw BadInput("The link's port must be a number from 1 to 65535.");
        }
    }
}

/// With no query, no fragment and no slash at its end.
std::string_view bare_path(std::string_view path) {
    path = path.substr(0, path.find_first_of("?#"));
    return path.substr(0, path.find_last_not_of('/') + 1);
}

/// Without what a message may have put after the link, such as ")." or "%E3%80%82".
std::string_view without_punctuation(std::string_view path) {
    constexpr std::size_t escape_length = 3;
    path = bare_path(path);
    while (!path.empty()) {
        if (path.size() >= escape_length && path[path.size() - escape_length] == '%') {
            path.remove_suffix(escape_length);
        } else if (std::isalnum(static_cast<unsigned char>(path.back())) == 0) {
            path.remove_suffix(1);
        } else {
            break;
        }
    }
    return path;
}

Link read_address(std::string_view word) {
    std::string_view address = word;
    Link link{.secure = take_scheme(address)};
    address = bare_path(address);
    const std::size_t slash = std::min(address.find('/'), address.size());
    read_authority(lower_case(address.substr(0, slash)), link);
    const std::string_view path = address.substr(slash);
    link.code = code_in_path(path).value_or("");
    link.folder = link.code.empty() ? std::string(path) + "/"
                                    : path.substr(0, without_punctuation(path).size() - code_length);
    if (!is_made_of(lower_case(link.folder), folder_letters)) {
        throw BadInput("The link has a character that does not belong in one.");
    }
    return link;
}

/// `fragment` is what follows the room's mark.
void read_meeting(std::string_view fragment, Link& link) {
    std::size_t via = fragment.find(tracker_mark);
    const std::string letters = lower_case(without_punctuation(fragment.substr(0, via)));
    if (letters.size() != code_length + host_key_length || !is_made_of(letters, code_letters)) {
        throw BadInput("The link does not end in a room's code. It may have been cut short.");
    }
    link.code = letters.substr(0, code_length);
    Meeting meeting{.host_key = letters.substr(code_length)};
    if (via != std::string_view::npos) {
        meeting.trackers.clear();
    }
    while (via != std::string_view::npos) {
        fragment.remove_prefix(via + tracker_mark.size());
        via = fragment.find(tracker_mark);
        if (!is_tracker(meeting.trackers.emplace_back(fragment.substr(0, via))) ||
            meeting.trackers.size() > most_servers) {
            throw BadInput("The link has a character that does not belong in one.");
        }
    }
    link.meeting = std::move(meeting);
}

bool is_server_of(std::string_view text, std::initializer_list<std::string_view> schemes) {
    const auto starts_with = [&](std::string_view scheme) {
        return text.starts_with(scheme) && text.size() > scheme.size() && text.size() <= longest_server;
    };
    return std::ranges::any_of(schemes, starts_with) &&
           std::ranges::all_of(text, [](char letter) { return letter > ' ' && letter <= '~'; });
}

} // namespace

std::string Link::authority() const {
    const std::string name = host.find(':') == std::string::npos ? host : "[" + host + "]";
    return port == (secure ? 443 : 80) ? name : fmt::format("{}:{}", name, port);
}

std::string Link::text() const {
    const std::string page = fmt::format("{}://{}{}", secure ? "https" : "http", authority(), folder);
    if (!meeting) {
        return page + code;
    }
    const std::string room = fmt::format("{}{}{}{}", page, room_mark, code, meeting->host_key);
    return meeting->trackers == Meeting{}.trackers
               ? room
               : fmt::format("{}{}{}", room, tracker_mark, fmt::join(meeting->trackers, tracker_mark));
}

std::string Link::socket_url() const {
    return fmt::format("{}://{}{}", secure ? "wss" : "ws", authority(), path());
}

Link parse_link(std::string_view text) {
    const std::string word = address_in(text);
    Link link = read_address(word);
    if (const std::size_t mark = lower_case(word).find(room_mark); mark != std::string::npos) {
        read_meeting(std::string_view(word).substr(mark + room_mark.size()), link);
    }
    if (link.code.empty()) {
        throw BadInput("The link does not end in a room's code. It may have been cut short.");
    }
    return link;
}

Link parse_server(std::string_view text) {
    Link link = read_address(address_in(text));
    link.code.clear();
    return link;
}

std::string parse_page(std::string_view text) {
    const std::string word = address_in(text);
    const std::string page =
        parse_server(word.find("://") == std::string::npos ? "https://" + word : word).text();
    constexpr std::string_view index = "index.html/";
    return page.ends_with(index) ? page.substr(0, page.size() - index.size()) : page;
}

bool is_tracker(std::string_view text) {
    return text == default_servers || (is_server_of(text, {"wss://", "ws://"}) &&
                                       is_made_of(lower_case(text), std::string(folder_letters) + ":[]"));
}

bool is_ice_server(std::string_view text) {
    return text == default_servers || is_server_of(text, {"stun:", "turn:", "turns:"});
}

std::optional<std::string> code_in_path(std::string_view path) {
    path = without_punctuation(path);
    if (path.size() <= code_length || path[path.size() - code_length - 1] != '/') {
        return std::nullopt;
    }
    std::string code = lower_case(path.substr(path.size() - code_length));
    return is_made_of(code, code_letters) ? std::optional(std::move(code)) : std::nullopt;
}

std::string new_code(const Random& random) {
    return random_letters(code_length, random);
}

std::string new_secret(const Random& random) {
    return random_letters(secret_length, random);
}

bool is_secret(std::string_view text) {
    return text.size() == secret_length && is_made_of(text, code_letters);
}

} // namespace ochimono::net
