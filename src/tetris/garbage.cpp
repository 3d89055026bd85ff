#include "ochimono/tetris/garbage.hpp"

#include "ochimono/tetris/srs.hpp"

#include <limits>

namespace ochimono::tetris {

void Garbage::receive(int rows, Tick now) {
    if (rows > 0) {
        attacks_.push_back({rows, chance_.draw(srs::width), now + wait});
    }
}

int Garbage::cancel(int attack) {
    for (; attack > 0 && !attacks_.empty(); --attack) {
        take_row();
    }
    return attack;
}

Garbage::Rise Garbage::admit(Field& field, Tick now) {
    Rise rise;
    for (; rise.rows < most_rows_a_piece && !attacks_.empty() && attacks_.front().due <= now; ++rise.rows) {
        rise.overflowed |= !field.push_row(garbage_cell, attacks_.front().hole);
        take_row();
    }
    return rise;
}

Garbage::Rise Garbage::add_ragged(Field& field, int rows) {
    Rise rise;
    for (; rise.rows < rows; ++rise.rows) {
        last_hole_ =
            (last_hole_ + 1 + chance_.draw(last_hole_ < 0 ? srs::width : srs::width - 1)) % srs::width;
        rise.overflowed |= !field.push_row(garbage_cell, last_hole_);
    }
    return rise;
}

int Garbage::waiting() const {
    return ready(std::numeric_limits<Tick>::max());
}

int Garbage::ready(Tick now) const {
    int rows = 0;
    for (const Attack& attack : attacks_) {
        rows += attack.due <= now ? attack.rows : 0;
    }
    return rows;
}

void Garbage::take_row() {
    if (--attacks_.front().rows == 0) {
        attacks_.erase(attacks_.begin());
    }
}

} // namespace ochimono::tetris
