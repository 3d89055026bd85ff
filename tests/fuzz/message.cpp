// Any text is refused with `BadInput`, or is a message or a link that reads back as it was written.
#include "ochimono/core/text.hpp"
#include "ochimono/net/link.hpp"
#include "ochimono/net/protocol.hpp"

#include <cstdlib>

namespace {

using namespace ochimono;

void try_reader(const std::string& text, auto read, auto write) {
    std::string written;
    try {
        written = write(read(text));
    } catch (const BadInput&) {
        return;
    }
    if (write(read(written)) != written) {
        std::abort();
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    const auto encode = [](auto message) { return net::encode(std::move(message)); };
    try_reader(text, net::read_client_message, encode);
    try_reader(text, net::read_server_message, encode);
    try_reader(text, net::parse_link, [](const net::Link& link) { return link.text(); });
    return 0;
}
