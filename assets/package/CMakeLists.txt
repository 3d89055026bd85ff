# What `cmake --install` and `cpack` make. The program finds its files in ../share/ochimono, wherever that is.
include(GNUInstallDirs)

set(app_id games.ochimono.Ochimono)
set(contact "The ochimono project <ochimono@ochimono.invalid>")

# With no name or time in it, so that the same sources give the same package.
function(install_gzipped source name destination)
  configure_file(${source} ${name} @ONLY)
  execute_process(COMMAND gzip -9nf ${CMAKE_CURRENT_BINARY_DIR}/${name} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz DESTINATION ${destination})
endfunction()

install(TARGETS ochimono DESTINATION bin)
install(DIRECTORY ${PROJECT_BINARY_DIR}/assets/ DESTINATION share/ochimono PATTERN package EXCLUDE)
install(FILES ${app_id}.desktop DESTINATION share/applications)
install(FILES ${app_id}.metainfo.xml DESTINATION share/metainfo)
install(FILES ../art/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/ochimono)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION share/doc/ochimono RENAME copyright)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/ochimono)
install_gzipped(ochimono.6 ochimono.6 share/man/man6)
install_gzipped(changelog changelog share/doc/ochimono)
install_gzipped(${PROJECT_SOURCE_DIR}/CHANGELOG.md NEWS share/doc/ochimono)

# A font is copied only with its licence.
function(install_font_licence variable debian_package name)
  set(${variable} /usr/share/doc/${debian_package}/copyright CACHE FILEPATH "The licence of the ${name} fonts")
  install(FILES ${${variable}} DESTINATION share/ochimono/fonts RENAME LICENSE-${name})
endfunction()
install_font_licence(OCHIMONO_FONT_LICENCE fonts-mplus Mplus2)
if(OCHIMONO_KEY_FONT)
  install_font_licence(OCHIMONO_KEY_FONT_LICENCE fonts-dejavu-core DejaVu)
endif()
if(OCHIMONO_CJK_FONT)
  install_font_licence(OCHIMONO_CJK_FONT_LICENCE fonts-wqy-microhei WenQuanYi)
  # That file only refers to the Apache licence, which has to travel with the font.
  set(OCHIMONO_APACHE_LICENCE /usr/share/common-licenses/Apache-2.0 CACHE FILEPATH "The text of the Apache licence")
  install(FILES ${OCHIMONO_APACHE_LICENCE} DESTINATION share/ochimono/fonts RENAME LICENSE-Apache-2.0)
endif()

if(OCHIMONO_PAGE)
  install(DIRECTORY ${OCHIMONO_PAGE}/ DESTINATION share/ochimono/web)
endif()
if(OCHIMONO_LIBRARIES)
  install(DIRECTORY ${OCHIMONO_LIBRARIES}/licences DESTINATION share/doc/ochimono)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT ${contact})
set(CPACK_PACKAGE_FILE_NAME ochimono-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_DESCRIPTION "Modern, Classic and Master rules to the frame, Versus against a bot or a
friend, and Drops, a game of sliding balls and chains. Every game is kept as
a replay that you can watch, take over, or have reviewed by the engine.")
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/use_system_fonts.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION x11) # "games" would need /usr/games, which is not on every PATH
# The program loads SDL_mixer by name, so dpkg-shlibdeps does not see it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "fonts-dejavu-core, fonts-mplus (>= 063+git20220101), fonts-wqy-microhei, libsdl2-mixer-2.0-0 (>= 2.6)")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
