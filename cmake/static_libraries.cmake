# The libraries that scripts/lib/libraries.sh has built, under the names that a system's own have.
list(PREPEND CMAKE_PREFIX_PATH ${OCHIMONO_LIBRARIES})
list(PREPEND CMAKE_FIND_ROOT_PATH ${OCHIMONO_LIBRARIES})

foreach(name Boost::headers CLI11::CLI11 nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE ${OCHIMONO_LIBRARIES}/include)
endforeach()

find_package(fmt REQUIRED)
find_package(SQLite3 REQUIRED)
target_link_libraries(Zip INTERFACE ${OCHIMONO_LIBRARIES}/lib/libzip.a ${OCHIMONO_LIBRARIES}/lib/libz.a)
if(NOT EMSCRIPTEN)
  add_library(OpenSSL::SSL INTERFACE IMPORTED)
  target_link_libraries(OpenSSL::SSL INTERFACE ${OCHIMONO_LIBRARIES}/lib/libssl.a ${OCHIMONO_LIBRARIES}/lib/libcrypto.a)
  target_link_libraries(Routers INTERFACE ${OCHIMONO_LIBRARIES}/lib/libminiupnpc.a ${OCHIMONO_LIBRARIES}/lib/libnatpmp.a)
  target_compile_definitions(Routers INTERFACE MINIUPNP_STATICLIB NATPMP_STATICLIB)
endif()
find_package(SDL2 REQUIRED CONFIG)
# Their own CMake files ask for libraries, such as PNG, that they were built without.
foreach(name SDL2_image SDL2_mixer SDL2_ttf freetype)
  target_link_libraries(SDL INTERFACE ${OCHIMONO_LIBRARIES}/lib/lib${name}.a)
endforeach()
target_link_libraries(SDL INTERFACE SDL2::SDL2-static)
