#include "share_model.hpp"

#include "ochimono/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace ochimono::game {
namespace {

// The model has read this before any code, so the usual words of one take next to no room.
constexpr std::string_view sample_text =
    R"({"custom":{"name":"My game 1","previews":0,"hold":false,"gravity":1,"columns":4,"lines":40}})"
    R"({"drill":{"kind":"clean","pieces":3,"goal":4,"incoming":0,"taps":0,"reaction":400,"start":)"
    R"({"board":["XXXX.XXXXX","LLL....JJJ"],"queue":"IOTSZJL","hold":"T","level":9,"balls":"1234567890"}}})"
    R"("assisted":true,"touch":"gestures","held":{"left":1,"right":2},"status":"over")"
    R"({"game":{"format":1,"mode":"sprint","rules":3,"seed":1,"setup":{"handling":{"das":167,"arr":33,)"
    R"("sdf":20,"dcd":0,"safe_lock":100,"drop_first":false,"keep_charge":false},"seats":[{"name":"A"}]},)"
    R"("end":1,"result":{"score":1,"status":"won"},"inputs":[]}})";

constexpr int table_bits = 20;
constexpr int action_bits = 5;
constexpr int place_bits = 6;
static_assert(action_words.size() <= 1 << action_bits);

// How many half sightings a context needs before it counts for as much as the one before it.
constexpr std::uint32_t doubt_of_text = 1;
constexpr std::uint32_t doubt_of_keys = 4;
constexpr std::uint32_t doubt_of_size = 8;
constexpr std::uint32_t doubt_of_detail = 32;

enum class Coded : std::uint8_t { letter, count, release, action, edge, gap, is_given, place, amount };

template <class... Parts>
std::uint64_t hash_of(Parts... parts) {
    std::uint64_t hash = 1;
    ((hash = (std::rotl(hash, 23) ^ static_cast<std::uint64_t>(parts)) * 0x9E3779B97F4A7C15), ...);
    return hash;
}

} // namespace

ShareModel::ShareModel(BitCoder& coder) : counts_(std::size_t{1} << table_bits) {
    text(sample_text);
    coder_ = &coder; // NOLINT(cppcoreguidelines-prefer-member-initializer): the sample is not coded
}

// Contexts that meet in one slot only make a guess worse. In return, no code can make the table grow.
ShareModel::Counts& ShareModel::counts_for(std::uint64_t context, std::uint64_t node) {
    return counts_[hash_of(context, node, 0) >> (64 - table_bits)];
}

bool ShareModel::bit(bool written, Contexts contexts, std::uint32_t doubt, std::uint64_t node) {
    constexpr std::uint32_t least_chance = 16;
    std::uint32_t chance = sure_chance / 2;
    for (const std::uint64_t context : contexts) {
        const Counts seen = counts_for(context, node);
        chance = (2 * sure_chance * seen.ones + doubt * chance) / (2U * seen.all + doubt);
    }
    chance = std::clamp(chance, least_chance, sure_chance - least_chance);
    const bool is_one = coder_ != nullptr ? coder_->code(written, chance) : written;
    for (const std::uint64_t context : contexts) {
        Counts& seen = counts_for(context, node);
        seen.ones += is_one ? 1 : 0;
        if (++seen.all == UINT8_MAX) {
            seen.all /= 2;
            seen.ones /= 2;
        }
    }
    return is_one;
}

// From the highest, each foretold by those above it.
std::uint32_t ShareModel::bits(std::uint32_t written, int width, Contexts contexts, std::uint32_t doubt,
                               std::uint64_t tree) {
    std::uint32_t node = 1;
    for (int index = width - 1; index >= 0; --index) {
        node = 2 * node + (bit((written >> index & 1) != 0, contexts, doubt, tree << 32 | node) ? 1 : 0);
    }
    return node - (1U << width);
}

// Its size is soon learnt. Its lower bits are noise in a hand's timing, but not in a repeat's or a frame's.
std::uint32_t ShareModel::number(std::uint32_t written, Contexts contexts) {
    const std::uint32_t width = bits(std::bit_width(written), 5, contexts, doubt_of_size);
    if (width == 0) {
        return 0;
    }
    const int lower = static_cast<int>(width) - 1;
    return 1U << lower | bits(written, lower, contexts, doubt_of_detail, width);
}

std::string ShareModel::text(std::string_view written) {
    std::string read;
    for (std::uint64_t recent = 0; read.size() <= longest_text;) {
        const auto after = [recent](int letters) {
            return hash_of(Coded::letter, letters, recent & ((std::uint64_t{1} << (8 * letters)) - 1));
        };
        const auto next = static_cast<unsigned char>(read.size() < written.size() ? written[read.size()] : 0);
        const std::uint32_t letter =
            bits(next, 8, {after(0), after(1), after(2), after(4), after(7)}, doubt_of_text);
        if (letter == 0) {
            return read;
        }
        read += static_cast<char>(letter);
        recent = recent << 8 | letter;
    }
    throw BadInput(fmt::format("its set-up is larger than the limit of {} KiB", longest_text >> 10));
}

std::uint32_t ShareModel::count(std::size_t written) {
    return number(static_cast<std::uint32_t>(written), {hash_of(Coded::count)});
}

Input ShareModel::input(const Input& written) {
    Input read = key(written);
    const std::uint64_t edges = hash_of(Coded::gap, read.edge, last_.edge, down_.empty());
    const std::uint64_t action = hash_of(edges, read.action, read.action == pressed_[0]);
    read.tick = last_.tick + number(static_cast<std::uint32_t>(written.tick - last_.tick),
                                    {edges, action, hash_of(action, last_.action, pressed_[0])});
    if (read.action == Action::point || read.action > Action::recorded) {
        add_numbers(written, read);
    }
    if (read.presses() && read.action < Action::recorded) {
        pressed_ = {read.action, pressed_[0]};
    }
    last_ = read;
    return read;
}

// Half of all inputs let go of a key that is down, so that is asked first.
Input ShareModel::key(const Input& written) {
    const std::uint64_t before = hash_of(last_.action, last_.edge);
    for (auto held = down_.begin(); held != down_.end(); ++held) {
        const std::uint64_t order = hash_of(Coded::release, held - down_.begin(), down_.size());
        if (bit(written.edge == Edge::release && written.action == *held,
                {order, hash_of(order, *held, before)}, doubt_of_keys)) {
            const Input release{.action = *held, .edge = Edge::release};
            down_.erase(held);
            return release;
        }
    }
    const std::uint32_t action =
        bits(static_cast<std::uint32_t>(written.action), action_bits,
             {hash_of(Coded::action), hash_of(Coded::action, before),
              hash_of(Coded::action, before, pressed_[last_.action == pressed_[0] ? 1 : 0])},
             doubt_of_keys);
    const std::uint32_t edge = bits(static_cast<std::uint32_t>(written.edge), 2,
                                    {hash_of(Coded::edge), hash_of(Coded::edge, action)}, doubt_of_keys);
    if (action >= action_words.size() || edge > static_cast<std::uint32_t>(Edge::release)) {
        refuse_damaged_code();
    }
    const Input read{.action = static_cast<Action>(action), .edge = static_cast<Edge>(edge)};
    if (read.edge == Edge::press && std::ranges::count(down_, read.action) == 0) {
        down_.push_back(read.action);
    }
    return read;
}

// A pointer or a piece goes in small steps, but every new piece starts in the same place.
void ShareModel::add_numbers(const Input& written, Input& read) {
    const auto is_given = [&](int index, int value) {
        return bit(value != 0, {hash_of(Coded::is_given, read.action, index)}, doubt_of_text);
    };
    const std::array members{&Input::column, &Input::row};
    for (int index = 0; index < std::ssize(members); ++index) {
        if (is_given(index, written.*members[index])) {
            const std::uint64_t axis = hash_of(Coded::place, index, place_[index] == 0);
            const std::uint64_t cause =
                hash_of(axis, last_.action, last_.edge, down_.empty() ? Action::finish : down_.back());
            const std::uint32_t step =
                bits(static_cast<std::uint32_t>(written.*members[index] - place_[index]), place_bits,
                     {axis, cause}, doubt_of_keys);
            place_[index] = static_cast<std::uint8_t>((place_[index] + step) % (1U << place_bits));
            read.*members[index] = place_[index];
        }
    }
    const std::uint64_t amount = hash_of(Coded::amount, read.action);
    const Contexts contexts{amount, hash_of(amount, last_.action, last_.edge, last_.amount)};
    read.amount = static_cast<std::uint16_t>(number(written.amount, contexts));
    if (read.action == Action::lock || read.action == Action::exchange) {
        place_ = {};
    }
}

} // namespace ochimono::game
