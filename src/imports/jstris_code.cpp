#include "ochimono/imports/imports.hpp"

#include <algorithm>

namespace ochimono::imports {

bool is_jstris_code(std::string_view text) {
    return text.substr(std::min(text.find_first_not_of("\xEF\xBB\xBF \t\r\n"), text.size()))
        .starts_with("N4Ig");
}

} // namespace ochimono::imports
