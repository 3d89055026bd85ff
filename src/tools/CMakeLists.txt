# Programs for developers, which measure the game or write its tables. Build one by name, or all of them as `tools`.
add_custom_target(tools)
set(tests ${PROJECT_SOURCE_DIR}/tests)

function(add_tool name)
  cmake_parse_arguments(TOOL "" "" "SOURCES;USES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS ${TOOL_SOURCES})
  add_executable(${name} ${sources})
  target_include_directories(${name} PRIVATE .. ${tests})
  target_link_libraries(${name} PRIVATE ${TOOL_USES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(tools ${name})
endfunction()

add_tool(bench_movegen SOURCES bench/movegen.cpp USES engine)
add_tool(bench_online SOURCES bench/online/*.cpp USES engine sockets)
add_tool(bench_rooms SOURCES bench/rooms.cpp ${tests}/net/network.cpp ${tests}/net/party.cpp ${tests}/net/simulation.cpp
  USES net)
add_tool(bench_sweep SOURCES bench/sweep/*.cpp ${tests}/net/network.cpp ${tests}/support/games.cpp USES ui)
add_dependencies(bench_sweep ochimono) # It runs the commands.
add_tool(make_book SOURCES make_book.cpp USES engine)
add_tool(make_chain_book SOURCES make_chain_book.cpp USES engine)
add_tool(tune SOURCES tune/*.cpp USES engine)
add_tool(tune_classic SOURCES tune_classic.cpp USES engine)
