cmake_minimum_required(VERSION 3.22)
project(ochimono VERSION 1.0.0 LANGUAGES CXX DESCRIPTION "Tetris and Drops, two falling-block puzzle games")

option(BUILD_TESTING "Build the tests" ON)
option(OCHIMONO_WERROR "Treat warnings as errors" OFF)
option(OCHIMONO_BY_FOLDER "Compile each folder as one unit" ON)
set(OCHIMONO_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(OCHIMONO_LIBRARIES "" CACHE PATH "Static libraries from scripts/lib/libraries.sh, in place of the system's")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${OCHIMONO_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC bug 105329: false alarms inside std::string
endif()
if(OCHIMONO_SANITIZE)
  add_compile_options(-fsanitize=${OCHIMONO_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_compile_definitions(OCHIMONO_SANITIZED)
  add_link_options(-fsanitize=${OCHIMONO_SANITIZE})
endif()

if(WIN32)
  include(cmake/windows.cmake)
elseif(EMSCRIPTEN)
  include(cmake/web.cmake)
endif()

find_package(Threads REQUIRED)
add_library(SDL INTERFACE IMPORTED)
if(OCHIMONO_LIBRARIES)
  include(cmake/static_libraries.cmake)
else()
  find_package(CLI11 REQUIRED)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(SQLite3 REQUIRED)
  find_package(tomlplusplus REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2 SDL2_image SDL2_ttf SDL2_mixer)
  target_link_libraries(SDL INTERFACE PkgConfig::SDL)
endif()

# utfcpp is only headers, and the name of its own target differs between releases.
find_path(UTFCPP_INCLUDE_DIR utf8/checked.h REQUIRED PATH_SUFFIXES utf8cpp)
add_library(utfcpp INTERFACE IMPORTED)
target_include_directories(utfcpp INTERFACE ${UTFCPP_INCLUDE_DIR})

find_path(OCHIMONO_FONT_DIR Mplus2-Bold.otf REQUIRED NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES opentype/mplus OTF mplus
  DOC "The folder that holds the M PLUS 2 fonts")
find_file(OCHIMONO_KEY_FONT DejaVuSans-Bold.ttf NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/dejavu TTF dejavu
  DOC "DejaVu Sans Bold, for the alphabets and symbols that M PLUS 2 lacks (optional)")
find_file(OCHIMONO_CJK_FONT wqy-microhei.ttc NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/wqy wenquanyi/wqy-microhei wqy-microhei
  DOC "WenQuanYi Micro Hei, for Chinese and Korean (optional)")

# Most of a file's compile time goes on headers, so one unit for each folder builds in a third of the time.
# The price is that a file's private names must not repeat within its folder.
function(compile_by_folder target)
  if(NOT OCHIMONO_BY_FOLDER)
    return()
  endif()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  foreach(source IN LISTS ARGN)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

add_subdirectory(src)
if(WIN32)
  add_subdirectory(assets/package/windows)
else()
  add_subdirectory(assets/package)
endif()

add_executable(tune EXCLUDE_FROM_ALL scripts/tune/fit.cpp scripts/tune/main.cpp scripts/tune/self_play.cpp)
target_link_libraries(tune PRIVATE engine)

add_executable(bench_saves EXCLUDE_FROM_ALL scripts/bench/saves.cpp tests/support/games.cpp)
target_include_directories(bench_saves PRIVATE src tests)
target_link_libraries(bench_saves PRIVATE store SQLite::SQLite3)

add_executable(bench_rooms EXCLUDE_FROM_ALL scripts/bench/rooms.cpp
  tests/net/network.cpp tests/net/party.cpp tests/net/simulation.cpp)
target_include_directories(bench_rooms PRIVATE tests)
target_link_libraries(bench_rooms PRIVATE net)

add_executable(bench_movegen EXCLUDE_FROM_ALL scripts/bench/movegen.cpp)
target_link_libraries(bench_movegen PRIVATE engine)

if(BUILD_TESTING)
  enable_testing()
  if(WIN32)
    add_subdirectory(tests/windows)
  else()
    add_subdirectory(tests)
  endif()
endif()
