#include "ochimono/net/failure.hpp"

#include <algorithm>
#include <array>

namespace ochimono::net {
namespace {

struct FailureTexts {
    std::string_view word;
    std::string_view sentence;
};

// In the order of `Failure`.
constexpr auto failure_texts = std::to_array<FailureTexts>({
    {"unreachable", "Nothing answers at that address."},
    {"bad_certificate", "The server's certificate cannot be trusted."},
    {"not_a_server", "What answers at that address is not an ochimono server."},
    {"no_tracker", "The meeting services, by which two browsers find each other, do not answer."},
    {"no_path", "Your friend's room was found, but your two networks allow no direct connection."},
    {"host_not_met", "Your friend's page does not answer."},
    {"other_version", "The room uses another version of ochimono."},
    {"no_such_room", "There is no such room. The link is wrong, or everyone has left."},
    {"room_full", "The room is full."},
    {"server_full", "The server is full."},
    {"barred", "The host has removed someone at your address, so nobody new can come in from there."},
    {"too_many_tries", "There have been too many tries from your address. Wait a minute."},
    {"removed", "The host has removed you from the room."},
    {"replaced", "Your seat is now in use in another window."},
    {"idle", "The room was closed, because nobody had played for a long time."},
    {"broke_protocol", "The server refused what this game sent."},
    {"server_stopped", "The server has stopped."},
    {"link_lost", "The connection was lost, and did not come back in time."},
});
static_assert(failure_texts.size() == static_cast<std::size_t>(Failure::link_lost) + 1);

} // namespace

std::string_view word_of(Failure failure) {
    return failure_texts[static_cast<std::size_t>(failure)].word;
}

std::optional<Failure> failure_named(std::string_view word) {
    const auto found = std::ranges::find(failure_texts, word, &FailureTexts::word);
    if (found == failure_texts.end()) {
        return std::nullopt;
    }
    return static_cast<Failure>(found - failure_texts.begin());
}

std::string_view sentence_of(Failure failure) {
    return failure_texts[static_cast<std::size_t>(failure)].sentence;
}

} // namespace ochimono::net
