#pragma once

#include "ochimono/store/file_format.hpp"

#include <map>

namespace ochimono::store {

/// The accuracy of each game that has been reviewed whole, from its owner's seat, by the name of its record.
/// In tenths of a percent.
using Accuracies = std::map<std::string, int>;

FileFormat<Accuracies> accuracies_format();

} // namespace ochimono::store
