#include "ochimono/os/dates.hpp"

#include <fmt/format.h>

namespace ochimono::os {

using namespace std::chrono;

std::string format_date(Moment moment) {
    const sys_days midnight = floor<days>(moment);
    const hh_mm_ss time(moment - midnight);
    return fmt::format("{}T{:02}:{:02}:{:02}Z",
                       date_of_day(static_cast<int>(midnight.time_since_epoch().count())),
                       time.hours().count(), time.minutes().count(), time.seconds().count());
}

std::string date_now() {
    return format_date(now());
}

int today() {
    return static_cast<int>(floor<days>(now()).time_since_epoch().count());
}

std::string date_of_day(int day) {
    const year_month_day date{sys_days{days{day}}};
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

} // namespace ochimono::os
