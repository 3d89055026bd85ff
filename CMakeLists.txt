cmake_minimum_required(VERSION 3.22)
project(ochimono VERSION 2.0.0 LANGUAGES CXX DESCRIPTION "Tetris and Drops, two falling-block puzzle games")

option(BUILD_TESTING "Build the tests" ON)
option(OCHIMONO_WERROR "Treat warnings as errors" OFF)
option(OCHIMONO_BY_FOLDER "Compile each folder as one unit" ON)
option(OCHIMONO_SERVER_ONLY "Build `ochimono serve` alone, with no SDL, fonts or display" OFF)
set(OCHIMONO_PAGE "" CACHE PATH "The browser's build from scripts/package, to install beside the program")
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

include(cmake/libraries.cmake)
if(NOT OCHIMONO_SERVER_ONLY)
  include(cmake/fonts.cmake)
endif()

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
if(OCHIMONO_SERVER_ONLY)
  return()
endif()

if(WIN32)
  add_subdirectory(assets/package/windows)
else()
  add_subdirectory(assets/package)
endif()

add_executable(tune EXCLUDE_FROM_ALL scripts/tune/fit.cpp scripts/tune/main.cpp scripts/tune/self_play.cpp)
target_link_libraries(tune PRIVATE engine)

add_executable(tune_classic EXCLUDE_FROM_ALL scripts/tune/classic/main.cpp)
target_link_libraries(tune_classic PRIVATE engine)

add_executable(bench_saves EXCLUDE_FROM_ALL scripts/bench/saves.cpp tests/support/games.cpp)
target_include_directories(bench_saves PRIVATE src tests)
target_link_libraries(bench_saves PRIVATE store SQLite::SQLite3)

add_executable(bench_rooms EXCLUDE_FROM_ALL scripts/bench/rooms.cpp
  tests/net/network.cpp tests/net/party.cpp tests/net/simulation.cpp)
target_include_directories(bench_rooms PRIVATE tests)
target_link_libraries(bench_rooms PRIVATE net)

add_executable(bench_movegen EXCLUDE_FROM_ALL scripts/bench/movegen.cpp)
target_link_libraries(bench_movegen PRIVATE engine)

file(GLOB online_sources scripts/bench/online/*.cpp)
add_executable(bench_online EXCLUDE_FROM_ALL ${online_sources})
target_include_directories(bench_online PRIVATE src)
target_link_libraries(bench_online PRIVATE engine sockets)

if(BUILD_TESTING)
  enable_testing()
  if(WIN32)
    add_subdirectory(tests/windows)
  else()
    add_subdirectory(tests)
  endif()
endif()
