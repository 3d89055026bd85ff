#include "ochimono/view/medal.hpp"

#include "ochimono/view/widgets.hpp"

#include <cstdlib>

namespace ochimono::view {
namespace {

using game::Medal;

Medal medal_at(const game::MedalLadder& ladder, std::optional<std::int64_t> best) {
    return best ? ladder.medal_for(*best) : Medal::none;
}

Medal medal_after(Medal medal) {
    return game::all_medals.at(static_cast<std::size_t>(medal));
}

std::string amount_text(game::Figure figure, std::int64_t amount) {
    if (figure == game::Figure::score) {
        return tr("{} points", game::to_text(figure, amount));
    }
    if (figure != game::Figure::time) {
        return tr("{} more", amount);
    }
    const std::int64_t tenths = (amount + 99) / 100; // Rounded up, so that it is always enough.
    return amount < one_minute ? tr("{}.{} s", tenths / 10, tenths % 10)
                               : game::to_text(game::Figure::seconds, (tenths + 9) / 10);
}

// How far `best` has come from the medal that it earns to the next, from 0 to 1.
float way_to_next(const game::MedalLadder& ladder, std::int64_t best, Medal earned) {
    const std::int64_t to = *ladder.target(medal_after(earned));
    const auto from = ladder.target(earned);
    return from ? progress(best - *from, to - *from) : progress(to, best);
}

} // namespace

void draw_medal(Painter& painter, Box box, Medal medal, bool earned) {
    struct Metal {
        std::string_view art;
        Colour colour;
    };
    static constexpr std::array<Metal, 5> metals{{{"medals/iron", {0x8d96aa}},
                                                  {"medals/bronze", {0xe09a62}},
                                                  {"medals/silver", {0xc9d6ea}},
                                                  {"medals/gold", colour::amber},
                                                  {"medals/crown", {0x6fe3f5}}}};
    const float disc = box.w * 0.56F;
    if (medal == Medal::none) {
        painter.outline(box.inset(box.w * 0.16F), box.w * 0.34F, 2, colour::muted.faded(0.35F));
        return;
    }
    const Metal& metal = metals.at(static_cast<std::size_t>(medal) - 1);
    painter.art(metal.art, box, earned ? metal.colour : metal.colour.faded(0.3F));
    if (earned) {
        painter.rounded(Box::around(box.centre(), disc, disc), disc / 2, metal.colour);
        painter.art("star", Box::around(box.centre(), disc * 0.76F, disc * 0.76F), colour::ink.faded(0.55F));
    }
}

std::string next_medal_text(const game::MedalLadder& ladder, std::optional<std::int64_t> best) {
    const Medal earned = medal_at(ladder, best);
    if (earned == game::all_medals.back()) {
        return tr("All five medals are yours");
    }
    const std::string next = tr(game::name_of(medal_after(earned)));
    const auto target = ladder.target(medal_after(earned));
    if (!target) {
        return tr("Finish once for {}", next);
    }
    const game::Figure figure = ladder.mode->ranking->figure;
    if (!best && figure != game::Figure::score && figure != game::Figure::time) {
        return tr("{} {} for {}", tr(game::info(figure).label), *target, next);
    }
    return tr("{} to {}", amount_text(figure, std::abs(*target - best.value_or(0))), next);
}

Box draw_medal_ladder(Painter& painter, Vec top_left, float width, const game::MedalLadder& ladder,
                      std::optional<std::int64_t> best) {
    constexpr float size = 46;
    const Medal earned = medal_at(ladder, best);
    const float pitch = (width - size) / real(game::all_medals.size() - 1);
    Box place{top_left.x, top_left.y, size, size};
    Box highest = place;
    for (const Medal medal : game::all_medals) {
        if (medal != game::all_medals.back()) {
            const float filled = medal < earned    ? 1
                                 : medal == earned ? way_to_next(ladder, *best, earned)
                                                   : 0;
            draw_bar(painter, {place.right(), place.centre().y - 3, pitch - size, 6}, filled);
        }
        draw_medal(painter, place, medal, medal <= earned);
        highest = medal <= earned ? place : highest;
        place.x += pitch;
    }
    painter.text(next_medal_text(ladder, best), top_left + Vec{0, 66}, style::body.in(colour::amber), width);
    return highest;
}

} // namespace ochimono::view
