// The linker keeps the first copy that it meets of each function of `std::string`. Without this file those
// would be the unoptimised ones of main.cpp, and reading JSON would take nearly twice as long.
#include <string>

template class std::basic_string<char>;
