find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)
include(Catch)

add_library(test_support STATIC support/facts.cpp support/folders.cpp support/games.cpp support/main.cpp
  support/play.cpp support/variations.cpp support/watch.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC game nlohmann_json::nlohmann_json Catch2::Catch2 rapidcheck)
# The code under test is optimised. The tests themselves build in a third of the time without.
target_compile_options(test_support PUBLIC -O0)
target_compile_definitions(test_support PUBLIC OCHIMONO_CATCH_MAJOR=${Catch2_VERSION_MAJOR})
set_source_files_properties(support/folders.cpp PROPERTIES
  COMPILE_DEFINITIONS OCHIMONO_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for the tests of several layers; ctest lists each test in it.
function(add_tests name)
  list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  add_executable(${name} ${sources})
  target_link_libraries(${name} PRIVATE test_support ${ARGN})
  compile_by_folder(${name} ${sources})
  # Under ASan, and on what time the cores have to spare, the longest takes many minutes.
  # A name that CTest splits, as at a semicolon, would otherwise pass without running.
  catch_discover_tests(${name} PROPERTIES LABELS ${name} TIMEOUT 3000 FAIL_REGULAR_EXPRESSION No.tests.ran)
  # Again as in a browser, where background work runs in slices between frames, but for the folders that have none.
  # With -#, Catch2 tags each test with the name of its file.
  list(FILTER sources EXCLUDE REGEX "/tests/(core|tetris|drops|game|net|engine/(drops|journey|movegen))/")
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$") # A tag would also pick out a hidden case, such as the camera.
  list(TRANSFORM sources REPLACE "^.*/(.*)\\.cpp$" "[#\\1]")
  list(JOIN sources "," tags)
  add_test(NAME "no threads: ${name}" COMMAND ${name} "-#" "${tags}")
  set_tests_properties("no threads: ${name}" PROPERTIES ENVIRONMENT OCHIMONO_NO_THREADS=1 LABELS no_threads COST 1000)
endfunction()

add_tests(rule_tests core tetris drops game net os imports engine store play)
add_tests(screen_tests platform sockets ui app)
compile_together(menus ui/custom ui/drops ui/journey ui/practice ui/records ui/review ui/settings ui/title ui/train)
compile_together(games ui/import ui/online ui/play ui/versus)
target_link_libraries(screen_tests PRIVATE SDL ${MIXER_LINK_LIBRARIES} Zip Boost::headers)
target_include_directories(screen_tests PRIVATE ../src) # for what the sockets keep to themselves
set_target_properties(screen_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}) # beside the assets

# Each script drives the real program.
file(GLOB scripts CONFIGURE_DEPENDS end-to-end/*.sh)
foreach(script IN LISTS scripts)
  cmake_path(GET script STEM name)
  add_test(NAME "end to end: ${name}" COMMAND bash ${script} $<TARGET_FILE:ochimono>)
  set_tests_properties("end to end: ${name}" PROPERTIES LABELS end_to_end TIMEOUT 300)
endforeach()

add_subdirectory(fuzz)
