# A room is a folder here and in include/ochimono. It links only the rooms and libraries that it may use.
function(add_room name)
  cmake_parse_arguments(ROOM "" "" "USES;LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${name} PUBLIC ${ROOM_USES} PRIVATE ${ROOM_LIBRARIES})
endfunction()

add_room(core)
add_room(tetris USES core)
add_room(drops USES core)
add_room(game USES tetris drops fmt::fmt LIBRARIES nlohmann_json::nlohmann_json)
add_room(engine USES game Threads::Threads LIBRARIES nlohmann_json::nlohmann_json)
add_room(store USES engine LIBRARIES nlohmann_json::nlohmann_json SQLite::SQLite3 tomlplusplus::tomlplusplus)
add_room(app USES engine store LIBRARIES nlohmann_json::nlohmann_json)

add_executable(ochimono app/main.cpp)
target_link_libraries(ochimono PRIVATE app CLI11::CLI11)
target_compile_definitions(ochimono PRIVATE OCHIMONO_VERSION="${PROJECT_VERSION}")
set_target_properties(ochimono PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# It only reads the command line, and optimising that takes longer than building any room.
target_compile_options(ochimono PRIVATE -O0)

add_executable(make_book EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/scripts/puzzles/make_book.cpp)
target_link_libraries(make_book PRIVATE engine)
