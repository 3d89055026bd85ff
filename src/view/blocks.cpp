#include "ochimono/view/blocks.hpp"

#include "ochimono/view/own_skin.hpp"

namespace ochimono::view {
namespace {

// The drawings of a block whose piece goes on: neither way, sideways, up or down, both ways, and all round.
using JoinedArt = std::array<std::string_view, 5>;

constexpr JoinedArt joined_block{"blocks/joined-alone", "blocks/joined-across", "blocks/joined-down",
                                 "blocks/joined-cross", "blocks/joined-inside"};
constexpr JoinedArt joined_ghost{"blocks/ghost-alone", "blocks/ghost-across", "blocks/ghost-down",
                                 "blocks/ghost-cross", "blocks/ghost-inside"};

// A quarter of a block depends only on the three cells that it touches, so five drawings make every shape.
void draw_quarters(Painter& painter, Box box, const JoinedArt& drawings, Colour colour,
                   const Joined& joined) {
    for (const int across : {0, 1}) {
        for (const int down : {0, 1}) {
            const Point beside{2 * across - 1, 0};
            const Point over{0, 1 - 2 * down};
            int drawing = 0;
            if (joined) {
                drawing = (joined({}, beside) ? 1 : 0) + (joined({}, over) ? 2 : 0);
                drawing +=
                    drawing == 3 && joined(beside, beside + over) && joined(over, beside + over) ? 1 : 0;
            }
            painter.art_quarter(drawings[drawing], box, across, down, colour);
        }
    }
}

std::string_view art_of(Skin skin) {
    switch (skin) {
    case Skin::flat:
        return "blocks/flat";
    case Skin::neon:
        return "blocks/neon";
    case Skin::gem:
        return "blocks/gem";
    case Skin::bevel:
        return "blocks/bevel";
    case Skin::pixel:
        return "blocks/pixel";
    default:
        return "tile";
    }
}

} // namespace

Skin skin_of(const Painter& painter, const Blocks& blocks) {
    const Look& look = painter.look();
    const bool has_choice = look.skin == Skin::own ? look.own_skin != nullptr : look.skin != Skin::automatic;
    return has_choice ? look.skin : blocks.skin;
}

void draw_block(Painter& painter, Box box, Cell cell, const Blocks& blocks, float opacity,
                const Joined& joined) {
    constexpr std::array patterns{"",          "pattern-i", "pattern-o", "pattern-t", "pattern-s",
                                  "pattern-z", "pattern-j", "pattern-l", "pattern-x"};
    constexpr Cell last_hollow = 3;
    const Skin skin = skin_of(painter, blocks);
    const Colour tint = blocks.colours[cell].faded(opacity);
    const platform::Image* strip = painter.look().own_skin;
    if (const auto square = skin == Skin::own ? square_for(*strip, cell) : std::nullopt) {
        painter.square_of(*strip, *square, box, opacity);
    } else if (skin == Skin::connected) {
        draw_quarters(painter, box, joined_block, tint, joined);
    } else if (skin == Skin::pixel && blocks.hollow && cell <= last_hollow) {
        painter.art("blocks/pixel-hollow", box, blocks.hollow->faded(opacity));
    } else {
        painter.art(art_of(skin), box, tint);
    }
    if (painter.look().patterns) {
        painter.art(patterns[cell], box, colour::white.faded(opacity));
    }
}

void draw_ghost_block(Painter& painter, Box box, Colour colour, const Blocks& blocks, const Joined& joined) {
    // Up to the usual strength the outline comes in, and beyond it the inside fills.
    const int usual = Look{}.ghost_strength;
    const int strength = painter.look().ghost_strength;
    const Colour line = colour.faded(progress(strength, usual));
    const Colour inside = colour.faded(0.4F * progress(strength - usual, 100 - usual));
    const Skin skin = skin_of(painter, blocks);
    if (skin == Skin::connected) {
        draw_quarters(painter, box, joined_block, inside, joined);
        draw_quarters(painter, box, joined_ghost, line, joined);
    } else if (skin == Skin::glossy || skin == Skin::neon) {
        painter.art("flat", box, inside);
        painter.art("ghost", box, line);
    } else {
        painter.art("blocks/flat", box, inside);
        painter.art("blocks/ghost-square", box, line);
    }
}

} // namespace ochimono::view
