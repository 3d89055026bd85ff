# A layer keeps the code for one system in a folder named after it, and the other systems' folders are left out.
if(WIN32)
  set(other_systems "posix|web")
elseif(EMSCRIPTEN)
  set(other_systems "windows")
else()
  set(other_systems "web|windows")
endif()

# A layer is a folder here and in include/ochimono. It links only the layers and libraries that it may use.
function(add_layer name)
  cmake_parse_arguments(LAYER "" "WITHOUT" "USES;LIBRARIES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/src/${name}/(${other_systems})/")
  if(LAYER_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/src/${name}/(${LAYER_WITHOUT})\\.cpp$")
  endif()
  # The browser is near enough to POSIX. A file in web/ takes the place of the layer's file of that name.
  foreach(source IN LISTS sources)
    if(source MATCHES "/src/${name}/web/([^/]+)$")
      list(FILTER sources EXCLUDE REGEX "/src/${name}/(posix/)?${CMAKE_MATCH_1}$")
    endif()
  endforeach()
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_LIBRARIES})
  compile_by_folder(${name} ${sources})
  # Searching, simulating and painting are too slow to play or to test with no optimisation at all.
  if(name MATCHES "^(core|tetris|drops|game|net|imports|engine|platform)$")
    target_compile_options(${name} PRIVATE $<$<CONFIG:Debug>:-Og>)
  endif()
  # These have no hot loops of their own, and GCC optimises them in two thirds of the time at -O1.
  if(name MATCHES "^(store|play|ui|app)$" OR (name STREQUAL "sockets" AND NOT OCHIMONO_SERVER_ONLY))
    target_compile_options(${name} PRIVATE
      "$<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1;-Wno-maybe-uninitialized>")
  endif()
endfunction()

add_layer(core LIBRARIES utfcpp)
add_layer(tetris USES core)
# Each rule set has its own `shapes`.
set_source_files_properties(tetris/emperor.cpp tetris/master.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_layer(drops USES core)
add_layer(game USES tetris drops fmt::fmt LIBRARIES nlohmann_json::nlohmann_json)
add_layer(net USES game LIBRARIES nlohmann_json::nlohmann_json)
add_layer(os USES core Threads::Threads LIBRARIES fmt::fmt)

if(EMSCRIPTEN)
  add_layer(sockets USES net os WITHOUT "beast/.*|own_addresses|port_mapping|routers/.*|serve|server|site|posix/.*")
elseif(OCHIMONO_SERVER_ONLY)
  add_layer(sockets USES net os LIBRARIES Boost::headers WITHOUT "beast/dial|host|port_mapping|routers/.*|.*/roots")
else()
  add_layer(sockets USES net os LIBRARIES Boost::headers OpenSSL::SSL Routers
    "$<$<BOOL:${WIN32}>:crypt32;iphlpapi;mswsock;ws2_32>")
endif()

function(add_program main)
  # The order matters: see the first file. The browser's library has its strings compiled already.
  add_executable(ochimono $<$<NOT:$<BOOL:${EMSCRIPTEN}>>:app/optimised_strings.cpp> ${main})
  target_link_libraries(ochimono PRIVATE ${ARGN} CLI11::CLI11)
  target_compile_definitions(ochimono PRIVATE OCHIMONO_VERSION="${PROJECT_VERSION}")
  set_target_properties(ochimono PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # It only reads the command line, and optimising that takes longer than building any layer.
  set_source_files_properties(app/main.cpp app/server/main.cpp app/web/main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endfunction()

if(OCHIMONO_SERVER_ONLY)
  add_program(app/server/main.cpp sockets)
  install(TARGETS ochimono DESTINATION bin)
  return()
endif()

add_layer(imports USES game os LIBRARIES nlohmann_json::nlohmann_json)
target_compile_options(imports PRIVATE -ffp-contract=off) # Other games' sums must round as they did there.
add_layer(engine USES game os LIBRARIES nlohmann_json::nlohmann_json)
compile_together(coaching engine/drills engine/exercises engine/journey engine/learn engine/review)
compile_together(players engine/classic engine/drops engine/players engine/tbp)
add_layer(store USES game imports net os LIBRARIES nlohmann_json::nlohmann_json SQLite::SQLite3 tomlplusplus::tomlplusplus Zip)
add_layer(play USES engine store net sockets)
# One move generator has its own instruction set.
set_source_files_properties(engine/movegen/movegen.cpp engine/movegen/movegen_avx2.cpp
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_layer(platform USES os LIBRARIES SDL fmt::fmt Zip)
if(mixer_library)
  target_compile_definitions(platform PRIVATE OCHIMONO_MIXER_LIBRARY="${mixer_library}")
endif()
# X11's headers define such names as `None` and `Status`.
set_source_files_properties(platform/x11.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_layer(view USES game platform LIBRARIES tomlplusplus::tomlplusplus)
add_layer(ui USES play view)
compile_together(menus ui ui/custom ui/import ui/kit ui/modes ui/settings ui/title ui/versus)
compile_together(games ui/drops ui/game_view ui/online ui/play ui/practice)
compile_together(study ui/journey ui/records ui/review ui/study ui/train)
add_layer(app USES ui LIBRARIES nlohmann_json::nlohmann_json WITHOUT optimised_strings)
target_compile_definitions(app PRIVATE OCHIMONO_PAGE_ADDRESS="${OCHIMONO_PAGE_ADDRESS}")

# The program finds its assets beside itself, and checks them against this list when it starts.
file(GLOB_RECURSE assets RELATIVE ${PROJECT_SOURCE_DIR}/assets CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/*)
list(FILTER assets INCLUDE REGEX "^(art|music|sound|text)/.*\\.(svg|ogg|wav|toml)$")
foreach(asset IN LISTS assets)
  configure_file(${PROJECT_SOURCE_DIR}/assets/${asset} ${PROJECT_BINARY_DIR}/assets/${asset} COPYONLY)
endforeach()
foreach(weight Medium ExtraBold Black)
  configure_file(${OCHIMONO_FONT_DIR}/Mplus2-${weight}.otf ${PROJECT_BINARY_DIR}/assets/fonts/Mplus2-${weight}.otf COPYONLY)
  list(APPEND assets fonts/Mplus2-${weight}.otf)
endforeach()
if(OCHIMONO_KEY_FONT)
  configure_file(${OCHIMONO_KEY_FONT} ${PROJECT_BINARY_DIR}/assets/fonts/DejaVuSans-Bold.ttf COPYONLY)
  list(APPEND assets fonts/DejaVuSans-Bold.ttf)
endif()
# The game starts without this font, so it is not in the list.
if(OCHIMONO_CJK_FONT)
  configure_file(${OCHIMONO_CJK_FONT} ${PROJECT_BINARY_DIR}/assets/fonts/wqy-microhei.ttc COPYONLY)
endif()
list(JOIN assets "\",\n    \"" ASSET_LIST)
configure_file(platform/asset_list.hpp.in generated/asset_list.hpp)
target_include_directories(platform PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

add_program(app/$<$<BOOL:${EMSCRIPTEN}>:web/>main.cpp app)
